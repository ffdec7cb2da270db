<script lang="ts">
  import Cog from './parts/Cog.svelte';
  import Dune from './parts/Dune.svelte';
  import Erg from './parts/Erg.svelte';
  import Frame from '../../../art/Frame.svelte';
  import Glow from '../../../art/Glow.svelte';
  import Rays from '../../../art/Rays.svelte';
  import Ruins from './parts/Ruins.svelte';
  import Ship from './parts/Ship.svelte';
  import Sky from '../../../art/Sky.svelte';
  import Twister from './parts/Twister.svelte';
</script>

<Frame width={400} height={300} bleed>
  <Sky width={400} height={210} colours="#64305c #d8603c #ffb860 #ffe8a8" />
  <Rays x={130} y={150} r={360} count={18} opacity={0.1} />
  <Glow x={130} y={150} r={140} />
  <circle cx="130" cy="150" r="46" fill="#fff8d8" />
  <Ruins x={76} y={202} size={1.3} colour="#b86848" />
  <Erg x={0} y={204} size={0.7} />
  <Twister x={340} y={222} size={2.3} turn={5} />
  <Ship x={196} y={142} size={1.1} turn={-8} flip />
  <Cog x={60} y={274} size={1.2} colour="#8c4c28" />
  <Dune x={56} y={304} size={1.3} light="#d88438" dark="#8c4428" />
</Frame>
