<!-- Dawn and four cures; or the night, and what the team ran out of. -->
<script lang="ts">
  import Frame from '../../art/Frame.svelte';
  import Glow from '../../art/Glow.svelte';
  import Place from '../../art/Place.svelte';
  import Rays from '../../art/Rays.svelte';
  import Sky from '../../art/Sky.svelte';
  import Sparkle from '../../art/Sparkle.svelte';
  import Cube from './art/parts/Cube.svelte';
  import Flask from './art/parts/Flask.svelte';
  import Germ from './art/parts/Germ.svelte';
  import Globe from './art/parts/Globe.svelte';
  import Skyline from './art/parts/Skyline.svelte';
  import { SIGNS } from './art/signs';
  import type { Pandemic } from './scene';

  const { table }: { table: Pandemic } = $props();

  const SPOTS = [
    [95, 135],
    [170, 85],
    [430, 85],
    [505, 135],
  ];
  const SORES = [
    [236, 92],
    [322, 76],
    [350, 150],
    [262, 176],
    [292, 122],
    [372, 104],
  ];

  const { outcome, cured, supply } = $derived(table.scene);
  const { colours } = $derived(table.components);
  const won = $derived(outcome === 'cured');
  const scarcest = $derived(Object.keys(supply).toSorted((a, b) => supply[a] - supply[b])[0]);
</script>

<Frame width={600} height={260} bleed>
  <Sky
    width={600}
    height={260}
    colours={won ? '#2c84d0 #9cdcec #ffe0a0' : '#140c2c #4c1440 #b8403c'}
  />
  <Rays x={300} y={130} r={380} count={18} opacity={won ? 0.16 : 0.04} />
  <Place x={300} y={130} size={0.98}>
    <Globe halo={won ? '#fff6cf' : '#ff6c54'} land={won ? '#a4e488 #2c9c6c' : '#a85868 #4c2448'} />
  </Place>
  {#if outcome === 'cards'}
    <Place x={300} y={124}>
      <path
        d="M-32-52h64q0 34-27 52 27 18 27 52h-64q0-34 27-52-27-18-27-52"
        fill="#dcecff70"
        stroke="#fff"
        stroke-width="3"
      />
      <path d="M-30 50q4-22 30-32 26 10 30 32z" fill="#ffd25e" />
      <path d="M-38-54h76M-38 54h76" stroke="#d09a5c" stroke-width="9" stroke-linecap="round" />
    </Place>
  {:else}
    {#each SORES as [x, y], index (x)}
      <Glow {x} {y} r={28} colour={won ? '#fff' : '#ff6c54'} />
      {#if won}
        <Sparkle {x} {y} r={10} />
      {:else}
        <Place {x} {y} size={outcome === 'cubes' ? 1.9 : 1.2} turn={14 * index - 30}>
          {#if outcome === 'cubes'}<Cube colour={scarcest} />{:else}<path
              d={SIGNS.burst}
              fill="#ffd8a0"
            />{/if}
        </Place>
      {/if}
    {/each}
  {/if}
  <Place x={0} y={260}>
    <Skyline seed="far" width={600} height={70} fill={won ? '#6ca4c8' : '#40143c'} />
  </Place>
  <Place x={0} y={260}>
    <Skyline
      seed="near"
      width={600}
      height={42}
      fill={won ? '#24507c' : '#100820'}
      lights={won ? '#fff3c0' : undefined}
    />
  </Place>
  {#each colours as colour, index (colour)}
    {const [x, y] = $derived(SPOTS[index])}
    <Place {x} {y} size={1.2} turn={8 * index - 12}>
      {#if cured.includes(colour)}<Glow x={0} y={6} r={48} /><Flask {colour} />{:else}<Germ
          {colour}
        />{/if}
    </Place>
  {/each}
</Frame>
