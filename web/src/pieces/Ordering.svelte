<!-- Cards put back on a deck one by one, top first, as the prompt asks. For an `Overlay`. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Attachment } from 'svelte/attachments';
  import { fly } from 'svelte/transition';
  import type { Table } from '../shell/game';
  import Icon from '../shell/ui/Icon.svelte';
  import { ranked } from './ranked';

  interface Props {
    table: Pick<Table, 't' | 'beat' | 'frame' | 'undoable' | 'undo'>;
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
  const size = $derived(hand.length + placed.length);
  const undoable = $derived(table.undoable && !table.frame);
  // The order depends on the board, which the cards cover.
  let folded = $state(false);
</script>

<section class={['panel', { folded }]} aria-label={title} style:--columns={Math.max(size, 3)}>
  <header>
    <h2>{title}</h2>
    <button class="button" aria-expanded={!folded} onclick={() => (folded = !folded)}>
      {t(folded ? 'ordering-unfold' : 'ordering-fold')}
    </button>
  </header>
  {#if !folded}
    <div class="row">
      {#each ranked(hand) as { card, key } (key)}
        <div class="card" {@attach target(card)}>{@render face(card)}</div>
      {/each}
    </div>
    <ol class="row">
      {#each { length: size }, index (index)}
        {const card = $derived(placed.at(index))}
        <li class={{ next: index === placed.length }}>
          <div class="slot">
            {#if card}
              <div role="img" aria-label={name(card)} in:fly={{ y: -60, duration: beat }}>
                {@render face(card)}
              </div>
              {#if undoable && index === placed.length - 1}
                <button
                  aria-label={t('ordering-take-back', { name: name(card) })}
                  data-control="take-back"
                  onclick={() => table.undo()}
                >
                  <span><Icon name="undo" size={16} /></span>
                </button>
              {/if}
            {/if}
          </div>
          {t('ordering-place', { place: index + 1 })}
        </li>
      {/each}
    </ol>
    {#if children}<footer>{@render children()}</footer>{/if}
  {/if}
</section>

<style>
  section {
    position: absolute;
    z-index: 2;
    inset: auto var(--space-2) var(--space-2);
    display: grid;
    gap: var(--space-2);
    max-width: 620px;
    max-height: calc(100% - var(--space-4));
    margin-inline: auto;
    padding: var(--space-2) var(--space-3) var(--space-3);
    overflow: hidden auto;
    pointer-events: auto;
  }

  .folded {
    width: fit-content;
  }

  header,
  footer {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    justify-content: center;
  }

  h2 {
    flex: 1;
    font-size: clamp(1rem, 4vw, var(--text-l));
  }

  header .button {
    font-size: var(--text-s);
  }

  .row {
    display: grid;
    grid-template-columns: repeat(
      auto-fit,
      min(88px, 17vw, 9.5dvh, (100% + 6px) / var(--columns) - 6.1px)
    );
    gap: 6px;
    justify-content: center;
  }

  .card,
  .slot {
    position: relative;
    aspect-ratio: 7 / 10;
    border-radius: 10% / 7%;
  }

  .card:global([data-lit]) {
    box-shadow:
      0 0 0 2px var(--lit),
      0 0 0 3px var(--lit-deep);
  }

  li {
    color: var(--ink-soft);
    font-size: var(--text-xs);
    font-weight: 800;
    line-height: 1.6;
    text-align: center;
    white-space: nowrap;
  }

  .slot {
    outline: 1.5px dashed var(--line);
    outline-offset: -2px;
    background: var(--paper-sunk);
  }

  .next .slot {
    outline: 2.5px solid var(--accent);
  }

  .slot button {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: start end;
  }

  .slot button span {
    display: grid;
    padding: 4px;
    border-radius: 50%;
    background: var(--ink);
    color: var(--paper);
  }
</style>
