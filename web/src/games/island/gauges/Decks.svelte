<script lang="ts">
  import Pile from '../../../pieces/Pile.svelte';
  import CardBack from '../art/CardBack.svelte';
  import TileArt from '../art/TileArt.svelte';
  import FloodCard from '../FloodCard.svelte';
  import type { Island } from '../scene';
  import TreasureCard from '../TreasureCard.svelte';

  const { table }: { table: Island } = $props();

  /** Two rows of small pictures. The rest are a touch away. */
  const SHOWN = 10;

  const { scene, compact, t } = $derived(table);
  const rises = $derived(scene.treasure_deck.flat().filter((card) => card === 'waters_rise'));
  const next = $derived(scene.flood_deck[0] ?? []);
</script>

<Pile
  {compact}
  title={t('deck-treasure')}
  layers={scene.treasure_deck}
  discard={scene.treasure_discard}
  name={(card) => t(`card-${card}`)}
>
  {#snippet back()}<CardBack deck="treasure" />{/snippet}
  {#snippet face(card)}<TreasureCard {table} {card} />{/snippet}
  <p>{t('rises-left', { count: rises.length })}</p>
</Pile>

<Pile
  {compact}
  title={t('deck-flood')}
  layers={scene.flood_deck}
  discard={scene.flood_discard}
  name={(tile) => t(`tile-${tile}`)}
>
  {#snippet back()}<CardBack deck="flood" />{/snippet}
  {#snippet face(tile)}<FloodCard {table} {tile} />{/snippet}
  {#if scene.flood_deck.length > 1 || next.length <= SHOWN}
    <p>{t('floods-known', { count: next.length })}</p>
    <ul>
      {#each next.slice(0, next.length > SHOWN ? SHOWN - 1 : SHOWN) as tile (tile)}
        <li class={{ flooded: scene.flooded.includes(tile) }}>
          <span role="img" aria-label={t(`tile-${tile}`)}><TileArt {tile} /></span>
        </li>
      {/each}
      {#if next.length > SHOWN}<li class="more">+{next.length - SHOWN + 1}</li>{/if}
    </ul>
  {:else}
    <p>{t('floods-unknown')}</p>
  {/if}
</Pile>

<style>
  p,
  .more {
    color: var(--ink-soft);
    font-size: var(--text-xs);
    font-weight: 650;
    line-height: 1.25;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(5, 1fr);
    gap: 2px;
  }

  li {
    position: relative;
    aspect-ratio: 1;
    overflow: hidden;
    border-radius: 5px;
  }

  span {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: 100% / 100%;
  }

  .flooded::after {
    position: absolute;
    inset: 55% 0 0;
    border-top: 1.5px solid #fff;
    background: rgb(8 92 184 / 0.75);
    content: '';
  }

  .more {
    display: grid;
    place-items: center;
  }
</style>
