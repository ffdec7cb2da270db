<!-- A player's equipment. There is no hand limit, so copies of a card share one place. -->
<script lang="ts">
  import Card from './Card.svelte';
  import Hand from '../../components/Hand.svelte';
  import type { Desert } from './scene';
  import Print from '../../components/Print.svelte';

  const { table, seat, slim }: { table: Desert; seat: string; slim?: boolean } = $props();

  const held = $derived(table.scene.hands[seat] ?? []);
  const copies = (card: string) => held.filter((other) => other === card).length;
  const target = (card: string) =>
    table.pick(
      `card:${seat}:${card}`,
      table.t('card-label', { card, seat, count: copies(card) }),
      () => table.t('card-about', { card }),
    );
</script>

{#if held.length}
  <Hand {target} cards={[...new Set(held)]} limit={0} beat={table.beat}>
    {#snippet face(card)}
      <Card {table} {card} />
      {#if copies(card) > 1}<b><Print text="×{copies(card)}" /></b>{/if}
    {/snippet}
  </Hand>
{:else}
  <p class={['note', { slim }]}>{table.t('no-equipment')}</p>
{/if}

<style>
  b {
    position: absolute;
    inset: -5px -4px auto auto;
    padding: 0 4px;
    border-radius: 9px;
    background: var(--ink);
    color: var(--paper);
    font-size: var(--text-xs);
  }

  p {
    padding: var(--space-2);
    border: 1.5px dashed var(--line);
    border-radius: var(--radius-s);
    text-align: center;
  }

  /* As tall as a card, so that the board keeps still when one comes. */
  .slim {
    display: grid;
    place-content: center;
    height: 63px;
    margin-top: 3px;
  }
</style>
