<svelte:options namespace="svg" />

<script lang="ts">
  import Place from '../../../../art/Place.svelte';
  import Germ from '../parts/Germ.svelte';
</script>

<Place x={-17} y={-20} size={0.42}><Germ colour="blue" /></Place>
<Place x={20} y={-18} size={0.36}><Germ colour="black" /></Place>
<Place x={-20} y={20} size={0.34}><Germ colour="yellow" /></Place>
<Place x={4} y={5} size={0.8}><Germ colour="red" /></Place>
