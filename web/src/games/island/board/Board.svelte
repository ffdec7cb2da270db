<script lang="ts">
  import { fitFingers } from '../../../components/fingers.svelte';
  import Gap from '../../../components/Gap.svelte';
  import type { Island } from '../scene';
  import { chartOf } from './chart';
  import Pawns from './Pawns.svelte';
  import Prize from './Prize.svelte';
  import Shore from './Shore.svelte';
  import Tile from './Tile.svelte';

  const { table }: { table: Island } = $props();

  /** In a cell narrower than this many pixels, a tile's full name can't be read. */
  const SMALL = 88;

  let width = $state(0);
  let height = $state(0);
  // Every event brings a new scene. As text, the same island isn't charted and drawn again.
  const rows = $derived(table.scene.rows.join('/'));
  const tiles = $derived(JSON.stringify(table.scene.tiles));
  const chart = $derived(chartOf(rows.split('/'), JSON.parse(tiles), width, height));
</script>

<div
  class="box"
  bind:clientWidth={width}
  bind:clientHeight={height}
  {@attach fitFingers(table, true)}
>
  {#if chart.side > 0}
    <Shore {chart} scene={table.scene} />
    <div
      class="island"
      role="group"
      aria-label={table.t('board')}
      style:font-size="{chart.side / 10}px"
      style:width="{chart.columns * chart.side}px"
      style:height="{chart.rows * chart.side}px"
    >
      {#each chart.spots as spot (spot.cell)}
        <Tile {table} {spot} small={chart.side < SMALL} />
      {/each}
      {#each chart.gaps as { cell, x, y } (cell)}
        <Gap {cell} x={10 * x} y={10 * y} asked={table.view.entry?.question.args.cell === cell} />
      {/each}
      <Pawns {table} {chart} />
      <Prize {table} {chart} />
    </div>
  {/if}
</div>

<style>
  .box {
    position: relative;
    width: 100%;
    height: 100%;
  }

  /* Everything on the island is measured in ems: ten to a cell. */
  .island {
    position: absolute;
    inset: 0;
    margin: auto;
    user-select: none;
  }
</style>
