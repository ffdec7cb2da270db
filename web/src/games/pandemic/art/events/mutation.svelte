<svelte:options namespace="svg" />

<script lang="ts">
  import Germ from '../parts/Germ.svelte';
  import Place from '../../../../art/Place.svelte';
</script>

<Place x={0} y={0} size={0.95}><Germ colour="purple" /></Place>
