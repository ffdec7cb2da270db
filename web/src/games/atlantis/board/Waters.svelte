<svelte:options namespace="svg" />

<!-- The sea's cells and the coral islands, which never change. -->
<script lang="ts">
  import Place from '../../../art/Place.svelte';
  import { HEX } from '../art/hex';
  import Reef from '../art/Reef.svelte';
  import Temple from '../art/Temple.svelte';
  import type { Components } from '../scene';
  import type { Point } from './chart';

  interface Props {
    components: Components;
    chart: Record<string, Point>;
    /** Whether there is room for the names that the log gives to cells. */
    named: boolean;
  }

  const { components, chart, named }: Props = $props();

  /** From the shallows over the island to the deep, in per cent. */
  const depth = ({ x, y }: Point) => Math.min(100, Math.round(Math.hypot(x, y) / 3.9));
</script>

{#each components.cells as { id, terrain }, index (id)}
  <Place {...chart[id]}>
    <path class="cell" d={HEX} style:--depth="{depth(chart[id]) - (index % 3) * 4}%" />
    {#if terrain !== 'sea' && index % 3 === 0}
      <g opacity=".16"><Temple x={0} y={12} size={1.1} turn={index % 2 ? 14 : -12} /></g>
    {:else if index % 4 === 1}
      <path class="ripple" d="M-16-4q5 5 10 0 5 5 10 0M-4 6q5 5 10 0 5 5 10 0" />
    {/if}
    {#if named}<text y="31">{id}</text>{/if}
  </Place>
{/each}

{#each components.corals as { id, landing } (id)}
  {const { x, y } = $derived(chart[landing])}
  <Place {x} {y}><path class="landing" d={HEX} /></Place>
  <Place {...chart[id]} flip={x > 0}><Reef /></Place>
  <Place {x} {y} turn={(Math.atan2(chart[id].y - y, chart[id].x - x) * 180) / Math.PI}>
    <path class="arrow" d="M-8-10 2 0-8 10M6-10 16 0 6 10" />
  </Place>
{/each}

<style>
  .cell {
    fill: color-mix(
      in srgb,
      light-dark(#1668ac, #0c356c) max(0%, var(--depth)),
      light-dark(#48dad6, #17869a)
    );
    stroke: light-dark(#b4ecf8, #5c9cc4);
    stroke-opacity: 0.4;
    stroke-width: 1.2;
  }

  .landing {
    fill: light-dark(#4cc8d0, #1c8494);
    stroke: #ffc4bc;
    stroke-width: 2;
  }

  .ripple,
  .arrow {
    fill: none;
    stroke: #fff;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-opacity: 0.2;
    stroke-width: 1.6;
  }

  .arrow {
    stroke-opacity: 0.85;
    stroke-width: 4;
  }

  text {
    fill: #fff;
    fill-opacity: 0.4;
    font-size: 10px;
    font-weight: 700;
    text-anchor: middle;
  }
</style>
