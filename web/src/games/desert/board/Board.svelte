<script lang="ts">
  import { fitFingers } from '../../../components/fingers.svelte';
  import Gap from '../../../components/Gap.svelte';
  import Bearings from './Bearings.svelte';
  import Finds from './Finds.svelte';
  import Pawns from './Pawns.svelte';
  import Storm from './Storm.svelte';
  import Tile from './Tile.svelte';
  import type { Desert } from '../scene';
  import { COLUMNS, leftOf, ROWS, topOf } from './grid';

  const { table }: { table: Desert } = $props();

  // In the order of their ids, since a tile moved within the page would jump rather than slide.
  const tiles = $derived(
    Object.entries(table.scene.tiles).sort(([, one], [, other]) => one.localeCompare(other)),
  );
  const gaps = $derived(
    ROWS.flatMap((row) => COLUMNS.map((column) => row + column)).filter(
      (cell) => !table.scene.turn && !(cell in table.scene.tiles) && cell !== table.scene.storm,
    ),
  );
</script>

<div class="box" {@attach fitFingers(table, true)}>
  <div class="desert" role="group" aria-label={table.t('board')}>
    <div aria-hidden="true">
      {#each ROWS as row (row)}
        <span style:translate="-2em {topOf(row) + 4}em"><b>{row}</b></span>
      {/each}
      {#each COLUMNS as column (column)}
        <span style:translate="{leftOf(column) + 4}em -2em"><b>{column}</b></span>
      {/each}
    </div>
    <Storm {table} />
    {#each tiles as [cell, tile] (tile)}<Tile {table} {cell} />{/each}
    {#each gaps as cell (cell)}
      <Gap {cell} x={leftOf(cell[1])} y={topOf(cell[0])} />
    {/each}
    <Bearings {table} />
    <Finds {table} />
    <Pawns {table} />
  </div>
</div>

<style>
  .box {
    display: grid;
    place-content: center;
    width: 100%;
    height: 100%;
    container-type: size;
  }

  .desert {
    position: relative;
    width: 50em;
    height: 50em;
    font-size: calc(100cqmin / 54.6);
    user-select: none;
  }

  .desert::before {
    position: absolute;
    inset: -2.1em;
    border-radius: 2.2em;
    background: light-dark(#7c4424, #2c1a1c);
    box-shadow:
      inset 0 0 0 0.18em light-dark(#f8d898, #94683c),
      inset 0 0 3em rgb(30 8 0 / 0.55),
      0 0.4em 1.2em rgb(50 20 0 / 0.45);
    content: '';
  }

  span {
    position: absolute;
    display: grid;
    place-content: center;
    width: 2em;
    height: 2.1em;
    color: #ffe8b8;
  }

  b {
    font: 800 max(1.2em, 10px) / 1 var(--font-text);
  }
</style>
