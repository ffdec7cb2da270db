<svelte:options namespace="svg" />

<script lang="ts">
  import Dune from '../parts/Dune.svelte';
  import Sky from '../../../../art/Sky.svelte';
  import Twister from '../parts/Twister.svelte';
</script>

<Sky width={70} height={100} colours="#281430 #a4442c" />
<path d="M62 22l-7 16h5l-8 20 3-16h-5l5-20z" fill="#ffe870" />
<Dune x={30} y={90} size={1} light="#a85c30" dark="#6c3424" />
<Twister x={33} y={72} size={1} />
