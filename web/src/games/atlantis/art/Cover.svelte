<script lang="ts">
  import Birds from '../../../art/Birds.svelte';
  import Cloud from '../../../art/Cloud.svelte';
  import Frame from '../../../art/Frame.svelte';
  import Glow from '../../../art/Glow.svelte';
  import Place from '../../../art/Place.svelte';
  import Rays from '../../../art/Rays.svelte';
  import Shade from '../../../art/Shade.svelte';
  import Sky from '../../../art/Sky.svelte';
  import Swell from '../../../art/Swell.svelte';
  import Wave from '../../../art/Wave.svelte';
  import City from './City.svelte';
  import Islander from './Islander.svelte';
  import Boat from './symbols/boat.svelte';
  import Dolphin from './symbols/dolphin.svelte';
  import Monster from './symbols/monster.svelte';
</script>

<Frame width={400} height={300} bleed>
  <Sky width={400} height={195} colours="#2c2470 #8c4498 #f0787c #ffd08c" />
  <Rays x={215} y={120} r={340} count={18} opacity={0.08} />
  <Glow x={215} y={120} r={150} />
  <Cloud x={56} y={84} size={2.8} colour="#ffd4d0" opacity={0.6} />
  <Cloud x={346} y={62} size={2.2} colour="#ffd4d0" opacity={0.5} />
  <Birds x={112} y={52} size={1.5} />
  <Place x={204} y={188} size={1.08} turn={4}><City /></Place>
  <Shade d="M0 186h400v114H0z" colours="#48c4d4 #1468a8 #0c2c68" />
  <Wave x={52} y={200} size={1.2} />
  <Swell y={196} shift={10} colours="#38b4d0 #1460a4" />
  <Place x={330} y={196} size={1.9}><Monster /></Place>
  <Swell y={234} shift={44} colours="#2090c4 #0c4488" />
  <Place x={176} y={222} size={1.6} turn={-5}>
    <Boat />
    {#each ['p1', 'p2', 'p3'] as seat, index (seat)}
      <Place x={index * 18 - 18} y={-3} size={0.6}><Islander {seat} /></Place>
    {/each}
  </Place>
  <Place x={60} y={240} size={1.3} flip><Dolphin /></Place>
  <Swell y={274} shift={20} colours="#1470b0 #082458" />
</Frame>
