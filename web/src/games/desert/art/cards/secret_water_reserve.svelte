<svelte:options namespace="svg" />

<script lang="ts">
  import Dune from '../parts/Dune.svelte';
  import Rays from '../../../../art/Rays.svelte';
  import Shade from '../../../../art/Shade.svelte';
  import Sky from '../../../../art/Sky.svelte';
</script>

<Sky width={70} height={100} colours="#0c4c8c #48c4dc" />
<Rays x={35} y={36} />
<Shade
  d="M25 26h20v5q14 6 12 22-2 14-14 20H27q-12-6-14-20-2-16 12-22z"
  colours="#f8b070 #d06c38 #843820"
  across
/>
<path d="M14 48l7-5 7 5 7-5 7 5 7-5 7 5" fill="none" stroke="#fff0cc" stroke-width="2.2" />
<ellipse cx="35" cy="26" rx="12" ry="3.5" fill="#7ce0f8" stroke="#f8b070" stroke-width="2" />
<path
  d="M35 5q9 12 0 15-9-3 0-15M18 12q10 5 5 10-7 1-5-10M52 12q-10 5-5 10 7 1 5-10"
  fill="#e0fcff"
/>
<Dune x={44} y={90} size={0.9} />
