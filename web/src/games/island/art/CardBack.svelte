<script lang="ts">
  import Frame from '../../../art/Frame.svelte';
  import Rays from '../../../art/Rays.svelte';
  import Shade from '../../../art/Shade.svelte';
  import Sky from '../../../art/Sky.svelte';
  import Sparkle from '../../../art/Sparkle.svelte';

  let { deck }: { deck: string } = $props();
  const flood = $derived(deck === 'flood');
  const trim = $derived(flood ? '#c4f4f4' : '#ffd884');
</script>

<Frame width={70} bleed>
  <Sky width={70} height={100} colours={flood ? '#1888bc #0a3468' : '#b83c30 #5c142c'} />
  {#if flood}
    {#each { length: 11 }, row (row)}
      <path
        d="M{row % 2 ? -7 : 0} {row * 9 + 2}{'q7 8 14 0'.repeat(6)}"
        fill="none"
        stroke={trim}
        opacity=".2"
      />
    {/each}
  {:else}
    <Rays x={35} y={50} count={18} opacity={0.08} />
  {/if}
  <rect x="4" y="4" width="62" height="92" rx="4" fill="none" stroke={trim} stroke-width="1.3" />
  <circle
    cx="35"
    cy="50"
    r="23"
    fill={flood ? '#0a3468' : '#54122a'}
    stroke={trim}
    stroke-width="1.8"
  />
  {#if flood}
    <Shade d="M35 32c5 9 13 15 13 23a13 13 0 0 1-26 0c0-8 8-14 13-23" colours="#e4ffff #34b8dc" />
    <path d="M22 55q4-4 9 0t9 0 8 0a13 13 0 0 1-26 0" fill="#1880bc" />
  {:else}
    <Shade d="M20 62V46q0-9 8-9h14q8 0 8 9v16z" colours="#ffe8a0 #dc9428" />
    <path d="M20 48h30M26 37v25M44 37v25" stroke="#8c4818" stroke-width="1.6" />
    <rect x="31.5" y="45" width="7" height="9" rx="2" fill="#54122a" />
  {/if}
  <Sparkle x={35} y={15} />
  <Sparkle x={35} y={85} />
</Frame>
