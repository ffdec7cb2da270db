<svelte:options namespace="svg" />

<script lang="ts">
  import Germ from '../parts/Germ.svelte';
  import Place from '../../../../art/Place.svelte';
</script>

<path
  d="M0 0V-20M0 0l-20 16M0 0l20 16"
  fill="none"
  stroke="#fff"
  stroke-width="3"
  stroke-linecap="round"
  stroke-linejoin="round"
/>
<Place x={0} y={-20} size={0.42}><Germ colour="purple" /></Place>
<Place x={-20} y={16} size={0.42}><Germ colour="purple" /></Place>
<Place x={20} y={16} size={0.42}><Germ colour="purple" /></Place>
