<svelte:options namespace="svg" />

<script lang="ts">
  import Glow from '../../../../art/Glow.svelte';
  import Shade from '../../../../art/Shade.svelte';
  import Sky from '../../../../art/Sky.svelte';
  import Stars from '../../../../art/Stars.svelte';
</script>

<Sky colours="#0e2430 #1c5458 #62c0a0" />
<Stars />
<Glow x={50} y={36} r={48} colour="#9cffd8" opacity={0.55} />
<path d="M0 74l8-30 8 20 5-8 6 20h46l8-26 6 12 6-22 7 30v30H0z" fill="#143c44" />
<Shade
  d="M24 80l8-22-8-10-1-21 10-14 18-5 17 6 9 14-1 20-8 10 9 22z"
  colours="#d4e8dc #86a8a4 #3c6068"
/>
<path d="M51 8l17 6 9 14-1 20-8 10 9 22H62l-1-22 8-13-1-20z" fill="#1c4450" opacity=".35" />
<path
  d="M30 33l9-3 8 7-4 9-11-1zM70 33l-9-3-8 7 4 9 11-1zM50 45l5 10H45zM36 61l4-1 2 5 3-5h3l2 5 2-5h3l3 5 2-5 4 1 1 17H35z"
  fill="#0a2028"
/>
<path d="M48 9l-3 8 5 4-2 6" fill="none" stroke="#4c7074" stroke-width="1.2" />
{#each [38, 62] as x (x)}
  <Glow {x} y={38} r={9} colour="#5cffc0" />
  <circle cx={x} cy="38" r="2.2" fill="#dcfff0" />
{/each}
<Shade d="M0 78q50-8 100 0v22H0z" colours="#1c4c50 #0a2028" />
<path
  d="M-2 70h28M72 66h30M14 77h30M60 75h26"
  stroke="#c8ffe8"
  stroke-width="4"
  opacity=".3"
  stroke-linecap="round"
  stroke-linejoin="round"
/>
