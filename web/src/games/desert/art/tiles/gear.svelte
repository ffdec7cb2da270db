<svelte:options namespace="svg" />

<script lang="ts">
  import Cog from '../parts/Cog.svelte';
  import Hall from '../parts/Hall.svelte';
</script>

<Hall colours="#8c8478 #5c544c" />
<Cog x={41} y={41} size={1.2} colour="#c8a868" />
<Cog x={73} y={60} size={0.72} colour="#b8805c" turn={10} />
<Cog x={71} y={22} size={0.52} colour="#a4b0ac" />
