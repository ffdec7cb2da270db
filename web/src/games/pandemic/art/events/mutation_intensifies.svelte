<svelte:options namespace="svg" />

<script lang="ts">
  import Germ from '../parts/Germ.svelte';
  import Place from '../../../../art/Place.svelte';
</script>

<Place x={0} y={10} size={0.7}><Germ colour="purple" /></Place><path
  d="M-12-16 0-26l12 10"
  fill="none"
  stroke="#fff"
  stroke-width="3"
  stroke-linecap="round"
  stroke-linejoin="round"
/>
