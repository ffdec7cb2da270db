<svelte:options namespace="svg" />

<script lang="ts">
  import Dune from '../parts/Dune.svelte';
  import Rays from '../../../../art/Rays.svelte';
  import Shade from '../../../../art/Shade.svelte';
  import Sky from '../../../../art/Sky.svelte';
  import Sparkle from '../../../../art/Sparkle.svelte';
</script>

<Sky width={70} height={100} colours="#f07828 #ffe098" />
<Rays x={54} y={12} opacity={0.3} />
<circle cx="54" cy="12" r="10" fill="#fffbe0" />
<Dune x={30} y={82} size={1} />
<path d="M8 44h54l4 28H4z" fill="#1c5c9c" opacity=".3" />
<path d="M35 18v52" stroke="#54341c" stroke-width="2.4" stroke-linecap="round" />
<Shade d="M5 46C8 14 62 14 65 46q-8-6-15 0-8-6-15 0-8-6-15 0-8-6-15 0" colours="#a8f4f8 #1c74bc" />
<path
  d="M35 22Q22 28 20 46M35 22q13 6 15 24M35 22v24"
  fill="none"
  stroke="#fff6dc"
  stroke-width="1.2"
/>
<Sparkle x={50} y={27} r={6} />
