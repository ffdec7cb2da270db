<svelte:options namespace="svg" />

<!-- A wind card: an arrow, and as many tiles as slide its way. -->
<script lang="ts">
  import Dune from './Dune.svelte';
  import Place from '../../../../art/Place.svelte';
  import Sky from '../../../../art/Sky.svelte';

  let { direction, tiles }: { direction: string; tiles: number } = $props();

  const TURNS: Record<string, number> = { east: 0, south: 90, west: 180, north: 270 };
</script>

<Sky width={70} height={100} colours="#fbe4b0 #e8a454" />
<Dune x={44} y={90} size={1.1} />
<Place x={35} y={37} turn={TURNS[direction]}>
  <path
    d="M-26-15h22q6 0 5-5M-22 15H-2q6 0 5 5"
    fill="none"
    stroke="#b8682c"
    stroke-width="1.5"
    stroke-linecap="round"
  />
  <path
    d="M-28 0h56M17-13 29 0 17 13"
    fill="none"
    stroke="#64301c"
    stroke-width="5"
    stroke-linecap="round"
    stroke-linejoin="round"
  />
  {#each { length: tiles }, index (index)}
    <rect
      x={-13 + (index - (tiles - 1) / 2) * 15}
      y="-6"
      width="12"
      height="12"
      rx="2.5"
      fill="#fff8dc"
      stroke="#64301c"
      stroke-width="1.6"
    />
  {/each}
</Place>
