<svelte:options namespace="svg" />

<!-- A city's cubes, in a pile for each colour. Those under the active pawn are pick targets. -->
<script lang="ts">
  import Glow from '../../../art/Glow.svelte';
  import Cube from '../art/parts/Cube.svelte';
  import type { City, Pandemic } from '../scene';
  import { PLACES } from './chart';

  const { table, city: place }: { table: Pandemic; city: City } = $props();

  /** A pile of one, two and three. */
  const STACKS = [
    [[-5, 1]],
    [
      [-6, 4],
      [7, 4],
    ],
    [
      [-6, 6],
      [7, 6],
      [0.5, -6],
    ],
  ];

  const { scene, picker, t } = $derived(table);
  const city = $derived(place.id);
  // The city's own colour on the right, another on the left; a third shrinks them all.
  const piles = $derived(
    Object.entries(scene.cubes[city] ?? {}).sort(
      ([a], [b]) => Number(b === place.colour) - Number(a === place.colour),
    ),
  );
  const crowded = $derived(piles.length > 2);
  const reachable = $derived(scene.pawns[scene.active] === city && !picker.lit.has(`city:${city}`));
  const brink = $derived(scene.on_the_brink.includes(city));
</script>

{#each piles as [colour, count], index (colour)}
  {const pick = $derived(`cube:${city}:${colour}`)}
  {const side = $derived(index % 2 ? -1 : 1)}
  {const [x, y] = $derived(PLACES[city])}
  {const drop = $derived(crowded ? (index < 2 ? -9 : index < 4 ? 7 : 23) : -1)}
  <g
    transform="translate({x + 33 * side} {y + drop}) scale({crowded ? 0.6 : 1})"
    data-at="city:{city}"
  >
    {#if brink && count === STACKS.length}
      <g pointer-events="none"><Glow x={0} y={1} r={30} colour="#ff5030" opacity={1} /></g>
    {/if}
    <g pointer-events="none" data-pile={city} data-spot={pick} data-piece>
      {#if picker.lit.has(pick)}<rect
          class="lit"
          x="-15"
          y="-16"
          width="31"
          height="32"
          rx="8"
        />{/if}
      {#each STACKS[count - 1] as [left, top], rank (rank)}
        <g transform="translate({left} {top})"><g class="cube"><Cube {colour} /></g></g>
      {/each}
    </g>
    {#if reachable}
      <rect
        class="target"
        x={3 * side - 23}
        y={crowded ? -14 : -23}
        width="46"
        height={crowded ? 27 : 46}
        {@attach table.pick(pick, t('cubes-label', { city, colour, count }))}
      />
    {/if}
  </g>
{/each}

<style>
  .lit {
    fill: #0a1a36;
    stroke: var(--lit);
    stroke-width: 2.5px;
  }

  .target {
    fill: transparent;
    outline-color: #fff;
  }

  .cube {
    animation: land var(--beat) var(--ease);
  }

  @keyframes land {
    from {
      opacity: 0;
      scale: 3;
    }
  }
</style>
