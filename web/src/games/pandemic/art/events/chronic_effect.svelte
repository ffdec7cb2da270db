<svelte:options namespace="svg" />

<script lang="ts">
  import Germ from '../parts/Germ.svelte';
  import Place from '../../../../art/Place.svelte';
</script>

<path
  d="M22 8A23 23 0 1 1 20-12l3-10M20-12l-10-2"
  fill="none"
  stroke="#fff"
  stroke-width="3"
  stroke-linecap="round"
  stroke-linejoin="round"
/>
<Place x={0} y={0} size={0.5}><Germ colour="red" /></Place>
