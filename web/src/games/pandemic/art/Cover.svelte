<script lang="ts">
  import Frame from '../../../art/Frame.svelte';
  import Glow from '../../../art/Glow.svelte';
  import Place from '../../../art/Place.svelte';
  import Sky from '../../../art/Sky.svelte';
  import Sparkle from '../../../art/Sparkle.svelte';
  import Stars from '../../../art/Stars.svelte';
  import Flask from './parts/Flask.svelte';
  import Germ from './parts/Germ.svelte';
  import Globe from './parts/Globe.svelte';
  import Skyline from './parts/Skyline.svelte';
  import { SIGNS } from './signs';

  const LIGHTS = [
    [128, 82],
    [220, 66],
    [250, 148],
    [124, 142],
    [168, 200],
    [280, 98],
  ];
</script>

<Frame width={400} height={300} bleed>
  <Sky width={400} height={300} colours="#0a1238 #28286c #a04c84" />
  <Place x={0} y={0} size={2}><Stars /></Place>
  <Place x={400} y={20} size={2} flip><Stars /></Place>
  <Place x={200} y={128} size={1.05}><Globe /></Place>
  <path
    d="M128 82q42-36 92-16 38 4 60 32-4 30-30 50-30 42-82 52-34-20-44-58-8-32 4-60M220 66q26 36 30 82"
    fill="none"
    stroke="#ffe9a8"
    stroke-width="1.4"
    stroke-dasharray="4 3"
  />
  {#each LIGHTS as [x, y] (x)}
    <Glow {x} {y} r={16} colour="#ffd25e" /><Sparkle {x} {y} r={6} />
  {/each}
  <Place x={174} y={60} turn={-10}><path d={SIGNS.plane} fill="#fff" /></Place>
  <Place x={52} y={70} size={0.95} turn={-12}><Germ colour="red" /></Place>
  <Place x={352} y={58} size={0.7} turn={14}><Germ colour="yellow" /></Place>
  <Place x={348} y={160} size={0.9} turn={-8}><Germ colour="blue" /></Place>
  <Place x={46} y={170} size={0.62} turn={20}><Germ colour="black" /></Place>
  <Place x={0} y={300}><Skyline seed="far" width={400} height={84} fill="#38205c" /></Place>
  <Place x={0} y={300}>
    <Skyline seed="near" width={400} height={56} fill="#0c0c2c" lights="#ffd98a" />
  </Place>
  <Glow x={200} y={218} r={80} colour="#a8f0ff" />
  <Place x={200} y={208} size={1.45} turn={8}><Flask colour="blue" /></Place>
</Frame>
