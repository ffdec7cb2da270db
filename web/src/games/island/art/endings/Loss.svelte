<svelte:options namespace="svg" />

<script lang="ts">
  import Cloud from '../../../../art/Cloud.svelte';
  import Glow from '../../../../art/Glow.svelte';
  import Isle from '../parts/Isle.svelte';
  import Place from '../../../../art/Place.svelte';
  import Sky from '../../../../art/Sky.svelte';
  import Sparkle from '../../../../art/Sparkle.svelte';
  import Swell from '../../../../art/Swell.svelte';
  import Treasure from '../parts/Treasure.svelte';
  import Wave from '../../../../art/Wave.svelte';

  let { reason, treasure }: { reason: string; treasure?: string } = $props();

  const SKIES: Record<string, string> = {
    landing_sunk: '#1c2448 #5c5484 #e8946c',
    treasure_sunk: '#1c1844 #64387c #dc7c8c',
    drowned: '#101c38 #2c5074 #8cb4bc',
  };
</script>

<Sky width={600} height={210} colours={SKIES[reason] ?? '#141830 #4c2c54 #d8604c'} />
<Glow x={300} y={150} r={170} opacity={0.35} />
<g class="sinking"><Place x={230} y={222} size={1.1} turn={-5}><Isle /></Place></g>
<path d="M0 0h600v260H0z" fill="#141c44" opacity=".25" />
<path d="M474 36l-22 44h15l-14 44 38-58h-17l16-30z" fill="#ffeca0" />
<Cloud x={70} y={50} size={5} colour="#343858" />
<Cloud x={330} y={32} size={4} colour="#2c3050" />
<Cloud x={510} y={50} size={5} colour="#3c3c60" opacity={1} />
<path
  class="rain"
  d="M20-130l-100 520{'m146-520l-100 520'.repeat(15)}"
  stroke="#d4ecff"
  stroke-dasharray="14 39"
  opacity=".3"
/>
<Swell y={192} seconds={9} colours="#24789c #0c3460" />
<g class="afloat">
  {#if reason === 'landing_sunk'}
    <Place x={400} y={182} size={1.3} turn={-20}>
      <ellipse rx="58" ry="36" fill="#3c4660" stroke="#f4f0e4" stroke-width="6" />
      <ellipse
        rx="58"
        ry="36"
        fill="none"
        stroke="#f4512c"
        stroke-width="6"
        stroke-dasharray="15"
      />
      <ellipse rx="43" ry="25" fill="none" stroke="#ffd23c" stroke-width="3.5" />
      <path d="M-13-15v30M13-15v30M-13 0h26" stroke="#fff" stroke-width="7" />
    </Place>
  {:else if reason === 'treasure_sunk' && treasure}
    <Glow x={400} y={166} r={96} />
    <Place x={352} y={98} size={1.3} turn={14}><Treasure {treasure} /></Place>
    <Sparkle x={346} y={124} r={9} />
    <Sparkle x={472} y={152} r={7} />
  {:else if reason === 'drowned'}
    <Place x={400} y={182} size={1.3} turn={-14}>
      <ellipse rx="36" ry="27" fill="none" stroke="#fff4e4" stroke-width="18" />
      <ellipse
        rx="36"
        ry="27"
        fill="none"
        stroke="#f0482c"
        stroke-width="18"
        stroke-dasharray="24.9"
      />
    </Place>
  {:else}
    <Wave x={110} y={244} size={3.2} />
    <Wave x={470} y={244} size={2.8} flip />
  {/if}
</g>
<Swell y={218} shift={30} seconds={7} colours="#186c98 #0a2c58" />
<Swell y={244} shift={60} seconds={5} colours="#10507c #061c40" />

<style>
  @media (prefers-reduced-motion: no-preference) {
    .sinking {
      animation: sink 7s ease-out;
    }
    .afloat {
      animation: bob 2.6s ease-in-out var(--endless) alternate;
    }
    .rain {
      animation: rain 0.5s linear var(--endless);
    }
  }
  @keyframes sink {
    from {
      transform: translateY(-36px);
    }
  }
  @keyframes bob {
    to {
      transform: translateY(7px);
    }
  }
  @keyframes rain {
    to {
      stroke-dashoffset: -53;
    }
  }
</style>
