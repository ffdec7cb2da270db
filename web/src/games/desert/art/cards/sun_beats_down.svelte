<svelte:options namespace="svg" />

<script lang="ts">
  import Dune from '../parts/Dune.svelte';
  import Glow from '../../../../art/Glow.svelte';
  import Rays from '../../../../art/Rays.svelte';
  import Sky from '../../../../art/Sky.svelte';
</script>

<Sky width={70} height={100} colours="#d83418 #ffb040" />
<Rays x={35} y={34} opacity={0.3} />
<Glow x={35} y={34} r={34} opacity={1} />
<circle cx="35" cy="34" r="17" fill="#fff8c8" />
<path d="M35 23c3 6 8 9 8 14a8 8 0 0 1-16 0c0-5 5-8 8-14" fill="#1878c8" />
<path d="M31 37h8" stroke="#fff" stroke-width="2.4" stroke-linecap="round" />
<Dune x={30} y={86} size={1} light="#c8602c" dark="#8c341c" />
