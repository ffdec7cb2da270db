<!-- A deck and its discard. Touching it spreads out all that the table knows of both. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Dialog from './ui/Dialog.svelte';
  import { t } from '../i18n/messages';

  interface Props {
    title: string;
    /** Top first. The cards of a layer are known, but not their order. */
    layers: readonly (readonly string[])[];
    discard: readonly string[];
    /** The last card discarded. A position doesn't keep the discard's order, but the log does. */
    latest?: string;
    folded: boolean;
    name(card: string): string;
    back: Snippet;
    face: Snippet<[string]>;
    /** What matters most about this deck now, shown beside it. */
    children: Snippet;
  }

  const { title, layers, discard, latest, folded, name, back, face, children }: Props = $props();
  const count = $derived(layers.flat().length);
  const top = $derived(latest && discard.includes(latest) ? latest : discard.at(-1));
  let open = $state(false);

  function layerCaption(index: number): string {
    if (layers.length === 1) return 'pile-whole';
    return index === 0 ? 'pile-top' : 'pile-under';
  }
</script>

{#snippet spread(caption: string, cards: readonly string[])}
  <h3 class="caption">{t(caption, { count: cards.length })}</h3>
  <ul>
    {#each new Set(cards) as card (card)}
      {const copies = $derived(cards.filter((other) => other === card).length)}
      <li>
        {@render face(card)}
        <span class="unseen">{name(card)}</span>
        {#if copies > 1}<span class="count">×{copies}</span>{/if}
      </li>
    {/each}
  </ul>
{/snippet}

<div class={['pile', { folded }]}>
  <button aria-haspopup="dialog" onclick={() => (open = true)}>
    <span class="unseen">{t('pile-label', { title, count, discarded: discard.length })}</span>
    <span aria-hidden="true" class="stack deck">
      <span class="back">{@render back()}</span><span class="count">{count}</span>
    </span>
    {#if !folded}
      <span aria-hidden="true" class={['stack', { empty: discard.length === 0 }]}>
        {#if top}{@render face(top)}{/if}
        <span class="count">{discard.length}</span>
      </span>
    {/if}
  </button>
  {#if !folded}
    <div class="about">
      <h2 class="caption">{title}</h2>
      {@render children()}
    </div>
  {/if}
</div>

{#if open}
  <Dialog label={title} width={720} onclose={() => (open = false)}>
    <div class="spread">
      <header>
        <h2>{title}</h2>
        <button class="button" onclick={() => (open = false)}>{t('pile-close')}</button>
      </header>
      {#each layers as layer, index (index)}{@render spread(layerCaption(index), layer)}{/each}
      {@render spread('pile-discard', discard)}
    </div>
  </Dialog>
{/if}

<style>
  .pile,
  .pile button {
    display: flex;
    gap: 10px;
    align-items: start;
  }

  .folded button {
    justify-content: center;
    min-width: var(--target);
    min-height: var(--target);
  }

  .stack {
    position: relative;
    display: grid;
    grid-template: 100% / 100%;
    width: 46px;
    height: 66px;
    border-radius: 5px;
    box-shadow: var(--shadow-s);
  }

  .folded .stack {
    width: 29px;
    height: 41px;
  }

  .deck {
    box-shadow:
      1px 1px 0 #f6ecd6,
      2px 2px 0 #a8987a,
      3px 3px 0 #f6ecd6,
      4px 4px 2px rgb(0 0 0 / 0.4);
  }

  .back {
    display: grid;
    grid-template: 100% / 100%;
    overflow: hidden;
    border-radius: inherit;
  }

  .empty {
    border: 1.5px dashed var(--line);
    box-shadow: none;
  }

  .count {
    position: absolute;
    top: -6px;
    right: -6px;
    min-width: 21px;
    padding: 0 4px;
    border-radius: 11px;
    background: var(--ink);
    box-shadow: 0 0 0 1.5px var(--paper);
    color: var(--paper);
    font: 800 var(--text-xs) / 19px var(--font-text);
    text-align: center;
  }

  .about {
    display: grid;
    flex: 1;
    gap: var(--space-1);
    min-width: 0;
    padding-left: var(--space-1);
  }

  .spread {
    padding: var(--space-4);
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  h3 {
    margin: var(--space-4) 0 var(--space-2);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(74px, 1fr));
    gap: var(--space-2);
  }

  li {
    position: relative;
  }
</style>
