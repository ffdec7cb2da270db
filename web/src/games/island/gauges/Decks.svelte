<script lang="ts">
  import Pile from '../../../pieces/Pile.svelte';
  import CardBack from '../art/CardBack.svelte';
  import FloodCard from '../FloodCard.svelte';
  import Glyph from '../../../art/Glyph.svelte';
  import type { Island } from '../scene';
  import TreasureCard from '../TreasureCard.svelte';
  import { lastFloodCard, lastTreasureCard } from './discards';

  const { table }: { table: Island } = $props();

  /** About three rows of names. The rest are a touch away. */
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
  <p>{t('rises-left', { count: rises.length })}</p>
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
    <p>{t('floods-known', { count: next.length })}</p>
    <ul>
      {#each next.slice(0, next.length > SHOWN ? SHOWN - 1 : SHOWN) as tile (tile)}
        <li class={{ flooded: scene.flooded.includes(tile) }}>
          {#if scene.flooded.includes(tile)}<Glyph name="waves" />{/if}
          <span aria-hidden="true">{t(`tile-${tile}.short`)}</span>
          <span class="unseen">{t(`tile-${tile}`)}</span>
        </li>
      {/each}
      {#if next.length > SHOWN}<li>+{next.length - SHOWN + 1}</li>{/if}
    </ul>
  {:else}
    <p>{t('floods-unknown')}</p>
  {/if}
</Pile>

<style>
  p {
    color: var(--ink-soft);
    font-size: var(--text-xs);
    font-weight: 650;
    line-height: 1.25;
  }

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
    --glyph: 9px;
  }

  .flooded {
    background: #0a4580;
    color: #eaf8ff;
  }
</style>
