<svelte:options namespace="svg" />

<script lang="ts">
  import Glow from '../../../../art/Glow.svelte';
  import Place from '../../../../art/Place.svelte';
  import Rays from '../../../../art/Rays.svelte';
  import Sky from '../../../../art/Sky.svelte';
  import Treasure from '../parts/Treasure.svelte';

  let { treasure }: { treasure: string } = $props();

  // Each card's sky, and a skyline of its element behind the pedestal.
  const SETTINGS: Record<string, { sky: string; land: string; skyline: string }> = {
    earth: {
      sky: '#35206c #8a5cd0 #d8b8f4',
      land: '#35205c',
      skyline: 'M0 76l10-14 10 14 15-8 14 8 11-17 10 14',
    },
    wind: {
      sky: '#7c3c0c #c87410 #f7c448',
      land: '#6c380c',
      skyline: 'M0 72q8-8 15 1 8-4 12 4h16q4-9 12-5 7-9 15-2',
    },
    fire: {
      sky: '#5c1020 #d8382a #ffb058',
      land: '#54121e',
      skyline: 'M0 76q6-6 5-15 9 9 8 16l6-7 3 9h26l4-10 4 8q0-9 9-16-1 9 5 14',
    },
    ocean: {
      sky: '#0a3c74 #1498bc #a8f0e8',
      land: '#0a4470',
      skyline: 'M0 75q8 0 12-8 2 10 12 10h22q10 0 12-10 4 8 12 8',
    },
  };
  const setting = $derived(SETTINGS[treasure]);
</script>

{#if setting}
  <Sky width={70} height={100} colours={setting.sky} />
  <Rays x={35} y={44} opacity={0.12} />
  <Glow x={35} y={44} r={38} />
  <path d="{setting.skyline}V100H0z" fill={setting.land} />
  <path d="M13 74h44v4h-4v22H17V78h-4z" fill={setting.land} />
  <path d="M13 73h44v4H13zM18 78h34v22H18z" fill="#fff" opacity=".3" />
  <Place x={3} y={14} size={0.64}><Treasure {treasure} /></Place>
{/if}
