<svelte:options namespace="svg" />

<script lang="ts">
  import Chopper from '../parts/Chopper.svelte';
  import Cloud from '../../../../art/Cloud.svelte';
  import Palm from '../../../../art/Palm.svelte';
  import Place from '../../../../art/Place.svelte';
  import Rays from '../../../../art/Rays.svelte';
  import Shade from '../../../../art/Shade.svelte';
  import Sky from '../../../../art/Sky.svelte';
</script>

<Sky width={70} height={100} colours="#2488dc #a8e4fc #fff4d0" />
<Rays x={35} y={38} />
<Cloud x={14} y={16} size={0.7} />
<Cloud x={60} y={66} size={0.7} />
<Shade d="M0 84h70v16H0z" colours="#34c4cc #0f7ca4" />
<path d="M0 88q8-16 18-12 8 2 14 12z" fill="#2c9058" />
<Palm x={10} y={80} size={0.4} />
<path
  d="M40 50q0 16-4 30M46 50q0 16-4 31M40 57h6M39.5 63h6M38.5 69h6M37.3 75h6"
  fill="none"
  stroke="#7c4828"
  stroke-width="1.2"
  stroke-linecap="round"
  stroke-linejoin="round"
/>
<Place x={4} y={16} size={0.41} turn={4}><Chopper /></Place>
