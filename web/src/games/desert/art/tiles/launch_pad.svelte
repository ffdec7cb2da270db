<svelte:options namespace="svg" />

<script lang="ts">
  import Glow from '../../../../art/Glow.svelte';
  import Hall from '../parts/Hall.svelte';
</script>

<Hall colours="#1c6874 #0c3444" />
<Glow x={50} y={42} r={52} colour="#7cf4e4" opacity={0.6} />
<circle cx="50" cy="42" r="33" fill="#124454" stroke="#ffd468" stroke-width="4" />
<circle
  cx="50"
  cy="42"
  r="26"
  fill="none"
  stroke="#9cf8ec"
  stroke-width="2.5"
  stroke-dasharray="5 5.2"
/>
<path d="M50 22l15 17h-9v10H44V39h-9zM44 52h12v3H44zM44 58h12v2H44z" fill="#fff6dc" />
<path
  d="M10 10h0M90 10h0M10 70h0M90 70h0"
  stroke="#ffd468"
  stroke-width="6"
  stroke-linecap="round"
/>
