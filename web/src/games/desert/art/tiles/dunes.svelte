<svelte:options namespace="svg" />

<script lang="ts">
  import Dune from '../parts/Dune.svelte';
  import Sky from '../../../../art/Sky.svelte';
</script>

<Sky height={100} colours="#eeb060 #d88c40" />
<Dune x={20} y={26} size={0.8} light="#f4c074" dark="#dc9848" />
<Dune x={84} y={36} size={0.95} light="#f2b868" dark="#d48c40" />
<Dune x={34} y={64} size={1.35} light="#eeac58" dark="#c87a34" />
<Dune x={78} y={98} size={1.5} light="#e49c48" dark="#b8682c" />
<Dune x={2} y={106} size={0.9} light="#dc9040" dark="#ac5c28" />
