<svelte:options namespace="svg" />

<script lang="ts">
  import Cube from '../parts/Cube.svelte';
  import Place from '../../../../art/Place.svelte';
</script>

<Place x={-13} y={12} size={1.6}><Cube colour="purple" /></Place>
<Place x={13} y={12} size={1.6}><Cube colour="purple" /></Place>
<Place x={0} y={-13} size={1.6}><Cube colour="purple" /></Place>
