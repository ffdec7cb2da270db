<!-- The names of the cards on top of a deck, as far as they fit. The rest are a touch away. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    cards: string[];
    most: number;
    /** The colour of a card that would do harm. */
    warning(card: string): string | false;
    name: Snippet<[string]>;
  }

  const { cards, most, warning, name }: Props = $props();

  const shown = $derived(cards.length > most ? cards.slice(0, most - 1) : cards);
</script>

<ul>
  {#each shown as card, place (place)}
    {const colour = $derived(warning(card) || undefined)}
    <li style:background={colour} style:color={colour && '#fff'}>{@render name(card)}</li>
  {/each}
  {#if shown.length < cards.length}<li>+{cards.length - shown.length}</li>{/if}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
  }

  li {
    position: relative;
    display: flex;
    gap: 2px;
    align-items: center;
    padding: 0 4px;
    border-radius: 5px;
    background: var(--paper-sunk);
    font-size: 0.6875rem;
    font-weight: 800;
  }
</style>
