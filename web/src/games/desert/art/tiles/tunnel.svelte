<svelte:options namespace="svg" />

<script lang="ts">
  import Glow from '../../../../art/Glow.svelte';
  import Hall from '../parts/Hall.svelte';
  import Shade from '../../../../art/Shade.svelte';
</script>

<Hall colours="#6c7ca4 #384468" />
<path d="M14 84V46a36 36 0 0 1 72 0v38z" fill="#d8ccb4" />
<path
  d="M20 84V46a30 30 0 0 1 60 0v38"
  fill="none"
  stroke="#8c7c68"
  stroke-width="12"
  stroke-dasharray="1 11"
/>
<Shade d="M26 84V46a24 24 0 0 1 48 0v38z" colours="#0c1028 #28305c" />
<Glow x={50} y={54} r={20} colour="#6cd8f0" opacity={0.6} />
<path d="M41 62h18v4H41zM36 68h28v4H36zM30 74h40v5H30z" fill="#7c8cbc" />
<path d="M44 7h12l-2 16h-8z" fill="#f0b840" />
