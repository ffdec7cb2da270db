<!-- A treasure that can be captured now, or the helicopter home, floating where it is won. -->
<script lang="ts">
  import Helicopter from '../art/Helicopter.svelte';
  import TreasureArt from '../art/TreasureArt.svelte';
  import { treasureOn, type Island } from '../scene';
  import type { Chart } from './chart';

  const { table, chart }: { table: Island; chart: Chart } = $props();

  const tile = $derived(table.scene.pawns[table.scene.active]);
  const spot = $derived(chart.spots.find((spot) => spot.tile === tile));
  const treasure = $derived(treasureOn(table.components, tile));
  const id = $derived(treasure ? `treasure:${treasure}` : 'take_off');
  const label = $derived(
    treasure ? table.t('move-capture', { treasure }) : table.t('pick-take_off'),
  );
</script>

{#if spot && table.picker.lit.has(id)}
  <div
    class="prize"
    style:left="{spot.x * 10 + 2.4}em"
    style:top="{spot.y * 10 + (spot.y > 0 ? -3 : 7.6)}em"
    {@attach table.pick(id, label)}
  >
    {#if treasure}<TreasureArt {treasure} />{:else}<Helicopter />{/if}
  </div>
{/if}

<style>
  .prize {
    position: absolute;
    z-index: 3;
    display: grid;
    grid-template: 100% / 100%;
    width: 5.2em;
    height: 5.2em;
    padding: 0.4em;
    border-radius: 50%;
    background: radial-gradient(#fff, var(--lit));
    box-shadow: 0 0 0 0.2em var(--lit-deep);
  }

  .prize::before {
    position: absolute;
    inset: -2em;
    z-index: -1;
    animation: shine 14s linear var(--endless);
    background: repeating-conic-gradient(#fff3b8 0 12deg, transparent 0 30deg);
    content: '';
    mask: radial-gradient(closest-side, transparent 57%, #000 58%, transparent);
    pointer-events: none;
  }

  @keyframes shine {
    to {
      rotate: 1turn;
    }
  }
</style>
