<!-- Cards put back on a deck one by one, top first, as the prompt asks. For a `Tray`. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { flip } from 'svelte/animate';
  import type { Attachment } from 'svelte/attachments';
  import type { Table } from './game';
  import Icon from './ui/Icon.svelte';
  import { ranked } from './ranked';

  interface Props {
    table: Pick<Table, 't' | 'beat' | 'compact' | 'frame' | 'undoable' | 'undo'>;
    title: string;
    /** The cards still to place. */
    hand: readonly string[];
    /** Top first. */
    placed: readonly string[];
    name(card: string): string;
    target(card: string): Attachment<Element>;
    face: Snippet<[string]>;
    /** A further control, such as "to the bottom". */
    children?: Snippet;
  }

  const { table, title, hand, placed, name, target, face, children }: Props = $props();

  const { t, beat } = $derived(table);
  const cards = $derived(ranked([...placed, ...hand]));
  const undoable = $derived(table.undoable && !table.frame);
</script>

<section class={table.compact ? 'compact' : 'panel'} aria-label={title}>
  <h2 class={table.compact ? 'unseen' : 'caption'}>{title}</h2>
  <ol style:--columns={table.compact ? cards.length : 3}>
    {#each cards as { card, key }, index (key)}
      <li animate:flip={{ duration: beat }}>
        {#if index < placed.length}
          <div class="card placed" role="img" aria-label={name(card)}>{@render face(card)}</div>
          <b>{t('ordering-place', { place: index + 1 })}</b>
          {#if undoable && index === placed.length - 1}
            <button
              aria-label={t('ordering-take-back', { name: name(card) })}
              data-control="take-back"
              onclick={() => table.undo()}
            >
              <span><Icon name="undo" size={16} /></span>
            </button>
          {/if}
        {:else}
          <div class="card" {@attach target(card)}>{@render face(card)}</div>
        {/if}
      </li>
    {/each}
  </ol>
  {@render children?.()}
</section>

<style>
  section {
    display: grid;
    gap: var(--space-2);
    padding: var(--space-3);
  }

  .compact {
    padding: var(--space-1) 3px;
  }

  ol {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 80px));
    gap: 7px;
    justify-content: center;
  }

  .compact ol {
    grid-template-columns: repeat(var(--columns), minmax(0, 56px));
  }

  li,
  .card {
    position: relative;
  }

  .card {
    aspect-ratio: 7 / 10;
    border-radius: 10% / 7%;
  }

  .card:global([data-lit]) {
    box-shadow:
      0 0 0 2px var(--lit),
      0 0 0 3px var(--lit-deep);
  }

  .placed {
    filter: saturate(0.5);
  }

  b {
    position: absolute;
    inset: -3px -2px auto;
    border-radius: 6px;
    background: var(--accent);
    color: var(--on-accent);
    font: 800 0.6875rem / 16px var(--font-text);
    text-align: center;
    white-space: nowrap;
  }

  button {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
  }

  button span {
    display: grid;
    padding: 4px;
    border-radius: 50%;
    background: var(--ink);
    color: var(--paper);
  }
</style>
