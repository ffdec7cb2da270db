<!-- One number in a phone's strip. It says what it means when touched. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Table } from './game';
  import Explained from './Explained.svelte';

  interface Props {
    table: Pick<Table, 'explain'>;
    label: string;
    about: string;
    value: number;
    /** The end of its track, if it has one. */
    most?: number;
    /** Whether the game is close to being lost this way. */
    alarming?: boolean;
    /** Its sign. */
    children: Snippet;
  }

  const { table, label, about, value, most, alarming = false, children }: Props = $props();
</script>

<div class={['reading', { alarming }]}>
  <Explained {table} text={about}>
    <div
      class="face"
      role={most ? 'meter' : 'group'}
      aria-label={label}
      aria-valuemin={most && 0}
      aria-valuemax={most}
      aria-valuenow={most && value}
    >
      <span class="label">{label}</span>
      <span class="figure">
        {@render children()}
        <b>
          {value}{#if most}<small>/{most}</small>{/if}
        </b>
      </span>
      {#if most}<span class="track" style:--share="{(100 * value) / most}%"></span>{/if}
    </div>
  </Explained>
</div>

<style>
  .reading {
    flex: 1 1 0;
    min-width: 0;
    max-width: 130px;
    margin-left: 3px;
    border-radius: 10px;
    background: var(--paper-sunk);
    container-type: inline-size;
    --mark: var(--accent);
    --glyph: 15px;
  }

  .alarming {
    background: var(--alarm);
    color: #fff;
    --mark: #fff;
  }

  .face {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1px;
    align-content: center;
    height: 40px;
    padding-inline: 4px;
  }

  .label {
    overflow: hidden;
    font: 750 0.625rem / 1.1 var(--font-text);
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .figure {
    display: flex;
    gap: 0 3px;
    align-items: center;
    justify-content: center;
    font: 900 var(--text-m) / 1 var(--font-text);
  }

  .figure > :global(svg) {
    flex: none;
    color: var(--mark);
  }

  small {
    font-size: 0.6875rem;
    font-weight: 700;
  }

  .track {
    height: 4px;
    border-radius: 2px;
    background: linear-gradient(90deg, var(--mark) var(--share), rgb(128 128 128 / 0.35) 0);
  }

  @container (width < 58px) {
    .label {
      display: none;
    }

    .figure {
      flex-direction: column;
      font-size: var(--text-s);
    }
  }
</style>
