<svelte:options namespace="svg" />

<!-- At the map's edges, where each link across the Pacific leads. A tab stands for that city. -->
<script lang="ts">
  import { DISEASES } from '../art/palette';
  import { cityOf, movingPawn, type Pandemic } from '../scene';
  import { CROSSINGS, TAB, WIDTH } from './chart';

  const { table }: { table: Pandemic } = $props();

  const { picker, scene, components, t } = $derived(table);
  const here = $derived(scene.pawns[movingPawn(table)]);
</script>

{#each CROSSINGS as { from, to, exit: [x, y] } (from + to)}
  {const pick = $derived(`city:${to}`)}
  {const name = $derived(t(`card-${to}`))}
  {const lines = $derived(name.split(' '))}
  {const lit = $derived(picker.lit.has(pick))}
  {const next = $derived(from === here && picker.verbs(pick).includes('drive'))}
  <g
    class={{ next }}
    transform="translate({x} {y})"
    aria-hidden={!lit}
    data-from="city:{from}"
    data-to={pick}
    {@attach lit && table.pick(pick, name)}
  >
    <rect x={-TAB / 2} y="-24" width={TAB} height="48" fill="transparent" />
    <path
      class="tab"
      d="M-32 0l9-15h49q6 0 6 6V9q0 6-6 6h-49z"
      transform={x > WIDTH / 2 ? 'scale(-1 1)' : undefined}
      stroke={DISEASES[cityOf(components, to)?.colour ?? ''].light}
      data-label
    />
    {#each lines as line, index (line)}
      <text x={x > WIDTH / 2 ? -2.5 : 2.5} y={4 + 12 * index - 6 * (lines.length - 1)}>
        {`${line} `}
      </text>
    {/each}
  </g>
{/each}

<style>
  g {
    outline-color: #fff;
  }

  .tab {
    fill: #0a1a36;
    stroke-linejoin: round;
    stroke-width: 1.2px;
  }

  text {
    fill: #f4f8ff;
    font-size: 11.5px;
    font-weight: 800;
    text-anchor: middle;
  }

  .next .tab {
    fill: var(--lit);
    stroke: var(--lit);
  }

  .next text {
    fill: var(--on-lit);
  }
</style>
