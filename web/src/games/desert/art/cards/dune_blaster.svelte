<svelte:options namespace="svg" />

<script lang="ts">
  import Cog from '../parts/Cog.svelte';
  import Dune from '../parts/Dune.svelte';
  import Place from '../../../../art/Place.svelte';
  import Rays from '../../../../art/Rays.svelte';
  import Sky from '../../../../art/Sky.svelte';
</script>

<Sky width={70} height={100} colours="#b83828 #ffb868" />
<Rays x={48} y={50} />
<Dune x={40} y={80} size={1} />
<path d="M44 62l-2-14 7 5 4-17 4 15 11-9-4 13 8 3-10 5 4 8-12-3-8 6z" fill="#fff0c0" />
<Place x={26} y={36} turn={38}>
  <g stroke="#3c2014" stroke-width="1.2" stroke-linejoin="round">
    <path d="M-14 4l-3 16h8l4-16" fill="#7c4824" />
    <path d="M2-4q12 0 20-8v24q-8-8-20-8" fill="#ffd468" />
    <rect x="-22" y="-8" width="27" height="15" rx="7" fill="#3c94a4" />
  </g>
  <Cog x={-9} y={-0.5} size={0.28} />
</Place>
