<svelte:options namespace="svg" />

<script lang="ts">
  import Birds from '../../../../art/Birds.svelte';
  import Chopper from '../parts/Chopper.svelte';
  import Cloud from '../../../../art/Cloud.svelte';
  import Glow from '../../../../art/Glow.svelte';
  import Isle from '../parts/Isle.svelte';
  import Place from '../../../../art/Place.svelte';
  import Rays from '../../../../art/Rays.svelte';
  import Shade from '../../../../art/Shade.svelte';
  import Sky from '../../../../art/Sky.svelte';
  import Swell from '../../../../art/Swell.svelte';
  import Treasure from '../parts/Treasure.svelte';

  import { TREASURE_COLOURS } from '../palette';
</script>

<Sky width={600} height={200} colours="#3c74c0 #f4a8a0 #ffe8a0" />
<Rays x={250} y={188} r={460} count={22} opacity={0.13} />
<Glow x={250} y={188} r={170} opacity={1} />
<circle cx="250" cy="188" r="46" fill="#fffbe0" />
<Cloud x={90} y={66} size={3} colour="#ffe8dc" opacity={0.7} />
<Cloud x={540} y={130} size={2.6} colour="#fff0d8" />
<Place x={120} y={212} size={0.7} turn={-4}><Isle /></Place>
<Shade d="M0 192h600v68H0z" colours="#6cd8d0 #1484ac" />
<path
  d="M208 197h84M222 204h56M236 211h28"
  stroke="#fff6cc"
  stroke-width="3"
  stroke-linecap="round"
  stroke-linejoin="round"
/>
<Swell y={226} seconds={9} colours="#28b0c4 #0c5c94" />
<Swell y={248} shift={40} seconds={6} colours="#1484b0 #083868" />
<Birds x={196} y={70} size={1.8} />
<g class="flight">
  {#each Object.keys(TREASURE_COLOURS) as treasure, i (treasure)}
    <path d="M{366 + i * 12} 112L{312 + i * 46} 150" stroke="#6c4428" stroke-width="1.4" />
    <Glow x={312 + i * 46} y={160} r={32} />
    <Place x={290 + i * 46} y={138} size={0.44}><Treasure {treasure} /></Place>
  {/each}
  <Place x={272} y={18} size={1.08}><Chopper flying /></Place>
</g>

<style>
  @media (prefers-reduced-motion: no-preference) {
    .flight {
      animation:
        leave 3s ease-out,
        hover 2.4s 3s ease-in-out var(--endless) alternate;
    }
  }
  @keyframes leave {
    from {
      transform: translate(-190px, 30px);
    }
  }
  @keyframes hover {
    to {
      transform: translate(6px, -7px);
    }
  }
</style>
