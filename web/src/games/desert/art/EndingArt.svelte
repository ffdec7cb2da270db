<script lang="ts">
  import Cog from './parts/Cog.svelte';
  import Dune from './parts/Dune.svelte';
  import Erg from './parts/Erg.svelte';
  import Flask from './parts/Flask.svelte';
  import Frame from '../../../art/Frame.svelte';
  import Glow from '../../../art/Glow.svelte';
  import Place from '../../../art/Place.svelte';
  import Rays from '../../../art/Rays.svelte';
  import Ruins from './parts/Ruins.svelte';
  import Ship from './parts/Ship.svelte';
  import Sky from '../../../art/Sky.svelte';
  import Sparkle from '../../../art/Sparkle.svelte';
  import Stars from '../../../art/Stars.svelte';
  import Twister from './parts/Twister.svelte';

  let { reason, parts }: { reason: string; parts: string[] } = $props();

  const SKIES: Record<string, string> = {
    escaped: '#2c74c0 #9cd4e4 #ffe8a8',
    thirst: '#c82c18 #ff9c38 #fff0b0',
    buried: '#241c48 #84486c #e8945c',
    swept_away: '#20122c #6c3030 #c8743c',
  };
</script>

<Frame width={600} height={260} bleed>
  <Sky width={600} height={190} colours={SKIES[reason]} />
  {#if reason === 'escaped' || reason === 'thirst'}
    <Rays x={300} y={100} r={460} count={22} />
    <Glow x={300} y={100} r={170} opacity={1} />
    <circle cx="300" cy="100" r="58" fill="#fffbe0" />
  {:else}
    <Place x={0} y={0} size={3}><Stars /></Place>
  {/if}
  <Ruins x={130} y={182} size={1.4} colour="#a86048" />
  <Erg x={0} y={180} />
  {#if reason === 'escaped'}
    <Twister x={60} y={196} size={1.1} />
    <path
      d="M110 150l80-22M130 166l70-20M140 126l50-14"
      stroke="#fff"
      stroke-width="3"
      stroke-linecap="round"
      opacity=".7"
    />
    <Ship x={326} y={104} size={1.3} turn={-12} />
    <Sparkle x={470} y={50} r={12} /><Sparkle x={190} y={56} r={8} />
  {:else if reason === 'swept_away'}
    <Twister x={270} y={236} size={3.7} turn={-4} />
    <Ship x={440} y={90} size={0.7} turn={38} {parts} />
    <Cog x={130} y={70} size={0.7} />
  {:else if reason === 'buried'}
    <Ship x={310} y={160} size={1.2} turn={-20} {parts} />
    <Dune x={250} y={250} size={4} light="#d88c48" dark="#94502c" />
  {:else}
    <Ship x={470} y={170} size={0.55} turn={8} {parts} />
    <Place x={280} y={208} turn={100} size={1.3}><Flask level={0} /></Place>
  {/if}
</Frame>
