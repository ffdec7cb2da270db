<!-- All that never changes, in a layer of its own so that a move doesn't repaint it. -->
<script lang="ts">
  import Glow from '../../../art/Glow.svelte';
  import Shade from '../../../art/Shade.svelte';
  import { DISEASES } from '../art/palette';
  import type { Pandemic } from '../scene';
  import { HEIGHT, PLACES, route, WIDTH } from './chart';
  import { drawWorld } from './coasts';

  const { table }: { table: Pandemic } = $props();

  const { cities, links } = $derived(table.components);
  const { land, grid } = $derived(drawWorld(cities));
</script>

<div>
  <svg class="land" viewBox="0 0 {WIDTH} {HEIGHT}" aria-hidden="true">
    <path d={grid} fill="none" stroke="#8cc4ff" stroke-width=".6" opacity=".09" />
    <path
      d={land}
      fill="none"
      stroke="#3c8ce0"
      stroke-width="9"
      stroke-linejoin="round"
      opacity=".12"
    />
    <Shade d={land} colours="#27496e #24506c #22505c" />
    <path
      d={land}
      fill="none"
      stroke="#6cb0dc"
      stroke-width=".8"
      stroke-linejoin="round"
      opacity=".65"
    />
    {#each cities as { id, colour } (id)}
      {const [x, y] = $derived(PLACES[id])}
      <Glow
        {x}
        {y}
        r={52}
        colour={DISEASES[colour][colour === 'black' ? 'light' : 'main']}
        opacity={0.34}
      />
    {/each}
  </svg>
  <svg viewBox="0 0 {WIDTH} {HEIGHT}" aria-hidden="true">
    <path
      d={links.map(([a, b]) => route(a, b)).join('')}
      fill="none"
      stroke="#cfe6ff"
      stroke-width="1.6"
      opacity=".55"
    />
  </svg>
</div>

<style>
  div {
    will-change: opacity;
  }

  div,
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }

  /* The land fades into the night instead of ending at the board's box. */
  .land {
    mask:
      linear-gradient(transparent, #000 6%, #000 95%, transparent) intersect,
      linear-gradient(90deg, transparent, #000 3%, #000 97%, transparent);
  }
</style>
