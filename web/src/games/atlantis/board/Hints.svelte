<svelte:options namespace="svg" />

<!-- On each place that a piece in hand can reach: what it costs, or that it would be fatal. -->
<script lang="ts">
  import Place from '../../../art/Place.svelte';
  import { HEIGHT, HEX } from '../art/hex';
  import { terrainOf, type Atlantis } from '../scene';
  import type { Point } from './chart';

  const { table, chart }: { table: Atlantis; chart: Record<string, Point> } = $props();

  const { lit, picked } = $derived(table.picker);
  const places = $derived([...lit].filter((id) => /^(cell|coral):/.test(id)));
  const fatal = $derived(
    table.view.moves
      .filter(({ warning, picks }) => warning && picked.every((id) => picks[0].includes(id)))
      .flatMap(({ picks }) => picks[picked.length] ?? []),
  );
</script>

<g aria-hidden="true">
  {#each places as id (id)}
    {const cell = $derived(id.split(':')[1])}
    {const cost = $derived(table.picker.cost(id))}
    <Place x={chart[cell].x} y={chart[cell].y - HEIGHT[terrainOf(table, cell)]}>
      {#if fatal.includes(id)}
        <g class="fatal" data-fatal={cell}>
          <path d={HEX} transform="scale(.92)" fill="none" stroke="#ff4438" stroke-width="6" />
          <path d="M0-44l14 24h-28z" />
          <text y="-23">!</text>
        </g>
      {:else if cost && !picked[0]?.split(':').includes(cell)}
        <circle cy="-22" r="10" data-label />
        <text y="-17">{cost}</text>
      {/if}
    </Place>
  {/each}
</g>

<style>
  circle {
    fill: var(--lit);
    stroke: #7a4c04;
    stroke-width: 1.5;
  }

  text {
    fill: var(--on-lit);
    font-size: 15px;
    font-weight: 900;
    text-anchor: middle;
  }

  .fatal {
    fill: #c4180c;
    stroke: #fff;
    stroke-linejoin: round;
    stroke-width: 2;
  }

  .fatal text {
    fill: #fff;
    stroke: none;
  }
</style>
