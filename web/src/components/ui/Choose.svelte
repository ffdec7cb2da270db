<!-- One value out of a few: a row of words, or a grid of pictures. -->
<script lang="ts" generics="T extends string | number | boolean">
  import type { Snippet } from 'svelte';

  interface Props {
    legend: string;
    name: string;
    values: readonly T[];
    value: T;
    label: (value: T) => string;
    hint?: string;
    picture?: Snippet<[T]>;
  }

  let { legend, name, values, value = $bindable(), label, hint, picture }: Props = $props();
</script>

<fieldset>
  <legend class="caption">{legend}</legend>
  <div class={picture ? 'pictures' : 'words'}>
    {#each values as one (one)}
      <label>
        <input type="radio" {name} value={one} bind:group={value} />
        {#if picture}<span class="picture" aria-hidden="true">{@render picture(one)}</span>{/if}
        {label(one)}
      </label>
    {/each}
  </div>
  {#if hint}<p>{hint}</p>{/if}
</fieldset>

<style>
  legend {
    margin-bottom: 6px;
    padding: 0;
  }

  .words {
    display: flex;
    flex-wrap: wrap;
    padding: 3px;
    border-radius: var(--radius-m);
    background: var(--paper-sunk);
  }

  .pictures {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(92px, 1fr));
    gap: 6px;
  }

  label {
    position: relative;
    display: flex;
    flex: 1 1 auto;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    min-width: var(--target);
    min-height: var(--target);
    padding: 0 6px;
    border-radius: 11px;
    font-size: 0.9375rem;
    font-weight: 800;
    text-align: center;
    transition: background var(--quick);
  }

  .pictures label {
    gap: var(--space-1);
    justify-content: start;
    padding: 6px var(--space-1);
    background: var(--paper-sunk);
    font-size: var(--text-xs);
    line-height: 1.1;
  }

  label:has(:checked) {
    background: var(--accent);
    box-shadow: var(--shadow-s);
    color: var(--on-accent);
  }

  .pictures label:has(:checked) {
    background: var(--paper);
    box-shadow:
      inset 0 0 0 3px var(--accent),
      var(--shadow-s);
    color: var(--accent);
  }

  label:has(:disabled:not(:checked)) {
    opacity: 0.4;
  }

  label:has(:focus-visible) {
    outline: 3px solid var(--focus);
    outline-offset: 2px;
  }

  input {
    position: absolute;
    z-index: 1;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
  }

  input:enabled {
    cursor: pointer;
  }

  .picture,
  .picture > :global(svg) {
    display: block;
    width: 72px;
    height: 72px;
  }

  p {
    margin-top: 6px;
    color: var(--ink-soft);
    font-size: var(--text-s);
  }
</style>
