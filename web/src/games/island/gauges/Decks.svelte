<script lang="ts">
  import NextCards from '../../../components/NextCards.svelte';
  import Pile from '../../../components/Pile.svelte';
  import CardBack from '../art/CardBack.svelte';
  import FloodCard from '../FloodCard.svelte';
  import Glyph from '../../../art/Glyph.svelte';
  import type { Island } from '../scene';
  import TreasureCard from '../TreasureCard.svelte';
  import { lastFloodCard, lastTreasureCard } from './discards';

  const { table }: { table: Island } = $props();

  /** About three rows of names. */
  const SHOWN = 8;

  const { scene, folded, t } = $derived(table);
  const rises = $derived(scene.treasure_deck.flat().filter((card) => card === 'waters_rise'));
  const next = $derived(scene.flood_deck[0] ?? []);
</script>

<Pile
  {folded}
  title={t('deck-treasure')}
  layers={scene.treasure_deck}
  discard={scene.treasure_discard}
  latest={lastTreasureCard(table.log)}
  name={(card) => t(`card-${card}`)}
>
  {#snippet back()}<CardBack deck="treasure" />{/snippet}
  {#snippet face(card)}<TreasureCard {table} {card} />{/snippet}
  <p class="note">{t('rises-left', { count: rises.length })}</p>
</Pile>

<Pile
  {folded}
  title={t('deck-flood')}
  layers={scene.flood_deck}
  discard={scene.flood_discard}
  latest={lastFloodCard(table.log)}
  name={(tile) => t(`tile-${tile}`)}
>
  {#snippet back()}<CardBack deck="flood" />{/snippet}
  {#snippet face(tile)}<FloodCard {table} {tile} />{/snippet}
  {#if scene.flood_deck.length > 1 || next.length <= SHOWN}
    <p class="note">{t('floods-known', { count: next.length })}</p>
    <NextCards
      cards={next}
      most={SHOWN}
      warning={(tile) => scene.flooded.includes(tile) && '#0a4580'}
    >
      {#snippet name(tile)}
        {#if scene.flooded.includes(tile)}<Glyph name="waves" size="9px" />{/if}
        <span aria-hidden="true">{t(`tile-${tile}.short`)}</span>
        <span class="unseen">{t(`tile-${tile}`)}</span>
      {/snippet}
    </NextCards>
  {:else}
    <p class="note">{t('floods-unknown')}</p>
  {/if}
</Pile>
