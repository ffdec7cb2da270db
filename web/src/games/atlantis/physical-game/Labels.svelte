<svelte:options namespace="svg" />

<!-- A real board prints no names, so this shows where the cells in the instructions are. -->
<script lang="ts">
  import Place from '../../../art/Place.svelte';
  import type { Point } from '../board/chart';
  import type { Atlantis } from '../scene';

  const { table, chart }: { table: Atlantis; chart: Record<string, Point> } = $props();

  const named = $derived(
    [...table.view.instructions, table.view.entry?.question].flatMap((said) =>
      [said?.args.cell, said?.args.cells, said?.args.to].flat(),
    ),
  );
</script>

<g aria-hidden="true">
  {#each Object.keys(chart).filter((cell) => named.includes(cell)) as cell (cell)}
    <Place x={chart[cell].x} y={chart[cell].y + 20}>
      <rect x="-22" y="-12" width="44" height="24" rx="12" fill="#fff6e0" stroke="#35230a" />
      <text y="7" fill="#35230a" font-size="20" font-weight="900" text-anchor="middle">{cell}</text>
    </Place>
  {/each}
</g>
