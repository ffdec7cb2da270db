<svelte:options namespace="svg" />

<!-- The cells and coral islands as things to touch. -->
<script lang="ts">
  import { HEIGHT, HEX } from '../art/hex';
  import { closeUpOf } from '../closeUp.svelte';
  import { aboutCell, nameOf, piecesOf } from '../pieces';
  import { terrainOf, type Atlantis } from '../scene';
  import type { Point } from './chart';

  const { table, chart }: { table: Atlantis; chart: Record<string, Point> } = $props();

  const pieces = $derived(piecesOf(table.scene));
  const sinking = $derived(table.scene.sinking);
  const examined = $derived(closeUpOf(table));

  const label = (place: string, id: string) =>
    [place, ...pieces.filter(({ cell }) => cell === id).map((one) => nameOf(table, one))].join(
      ', ',
    );
</script>

{#each table.components.cells as { id } (id)}
  {const terrain = $derived(terrainOf(table, id))}
  {const place = $derived(table.t('cell-name', { terrain, cell: id }))}
  {const name = $derived(label(place, id))}
  <path
    class={{ land: terrain !== 'sea', sinking: id === sinking, examined: id === examined }}
    d={HEX}
    transform="translate({chart[id].x} {chart[id].y - HEIGHT[terrain]}) scale(.92)"
    data-cell={id}
    {@attach table.pick(`cell:${id}`, name, () => aboutCell(table, id))}
  />
{/each}

{#each table.components.corals as { id } (id)}
  {const name = $derived(label(table.t(`coral-${id}`), id))}
  <ellipse
    cx={chart[id].x}
    cy={chart[id].y}
    rx="74"
    ry="36"
    {@attach table.pick(`coral:${id}`, name, () => table.t('reef-about'))}
  />
{/each}

<style>
  path,
  ellipse {
    outline: none;
    fill: transparent;
    stroke: transparent;
    stroke-linejoin: round;
    stroke-width: 6;
    cursor: pointer;
  }

  :is(path, ellipse):global([data-lit]) {
    fill: rgb(255 255 255 / 0.16);
    stroke: var(--lit);
    stroke-width: 4.5;
  }

  /* Plain gold would be lost on sand. */
  .land:global([data-lit]) {
    fill: transparent;
    stroke: #ffb300;
    stroke-width: 5;
  }

  .sinking {
    fill: rgb(20 110 190 / 0.5);
    stroke: #e5383b;
    stroke-dasharray: 11 6;
  }

  .examined {
    stroke: var(--picked);
  }

  :is(path, ellipse):global([data-pick]):focus-visible {
    fill: rgb(255 255 255 / 0.45);
    stroke: #0a1440;
    stroke-width: 7;
  }
</style>
