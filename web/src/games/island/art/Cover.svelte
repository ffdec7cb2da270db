<script lang="ts">
  import Birds from '../../../art/Birds.svelte';
  import Chopper from './parts/Chopper.svelte';
  import Cloud from '../../../art/Cloud.svelte';
  import Frame from '../../../art/Frame.svelte';
  import Glow from '../../../art/Glow.svelte';
  import Isle from './parts/Isle.svelte';
  import Place from '../../../art/Place.svelte';
  import Rays from '../../../art/Rays.svelte';
  import Shade from '../../../art/Shade.svelte';
  import Sky from '../../../art/Sky.svelte';
  import Swell from '../../../art/Swell.svelte';
  import Wave from '../../../art/Wave.svelte';
</script>

<Frame width={400} height={300} bleed>
  <Sky width={400} height={205} colours="#1c6cac #6cc4d4 #ffe0a0 #ff9c64" />
  <Rays x={140} y={135} r={340} count={18} opacity={0.1} />
  <Glow x={140} y={135} r={130} />
  <circle cx="140" cy="135" r="44" fill="#fff8d8" />
  <Cloud x={50} y={80} size={2.6} opacity={0.7} />
  <Cloud x={356} y={138} size={2.4} colour="#fff0d8" />
  <Cloud x={30} y={160} size={1.8} colour="#fff0d8" />
  <Shade d="M0 195h400v105H0z" colours="#64e0d4 #14a0b8 #0c5c94" />
  <ellipse cx="200" cy="214" rx="172" ry="15" fill="#c4fff0" opacity=".55" />
  <Place x={200} y={208} size={1.04}><Isle /></Place>
  <Birds x={104} y={66} size={1.6} />
  <Place x={268} y={36} size={0.6} turn={6}><Chopper /></Place>
  <Swell y={240} shift={20} colours="#24bcc8 #0c6ca0" />
  <Wave x={26} y={280} size={1.9} />
  <Wave x={380} y={282} size={1.6} flip />
  <Swell y={270} shift={50} colours="#1488b4 #083868" />
</Frame>
