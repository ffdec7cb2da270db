<svelte:options namespace="svg" />

<script lang="ts">
  import Cog from '../parts/Cog.svelte';
  import Sky from '../../../../art/Sky.svelte';
  import Stars from '../../../../art/Stars.svelte';
</script>

<Sky width={70} height={100} colours="#40247c #b868b0" />
<Stars />
<g opacity=".35"><Cog x={35} y={39} size={1.55} /></g>
<path
  d="M22 16c0 14 10 17 10 23S22 48 22 62h26c0-14-10-17-10-23s10-9 10-23z"
  fill="#e4f4ff"
  opacity=".85"
/>
<path d="M25 26h20q-3 6-9 12v14q8 2 10 10H24q2-8 10-10V38q-6-6-9-12" fill="#ec9c30" />
<path d="M19 15h32M19 63h32" stroke="#ffd468" stroke-width="4.5" stroke-linecap="round" />
