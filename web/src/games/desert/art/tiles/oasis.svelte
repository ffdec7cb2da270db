<svelte:options namespace="svg" />

<script lang="ts">
  import Glow from '../../../../art/Glow.svelte';
  import Palm from '../../../../art/Palm.svelte';
  import Shade from '../../../../art/Shade.svelte';
  import Sky from '../../../../art/Sky.svelte';
</script>

<Sky colours="#8cd4dc #ffe8b0" height={50} />
<Shade d="M0 44q30-12 55-2t45-4v62H0z" colours="#f4c074 #d88c40" />
<ellipse cx="52" cy="66" rx="38" ry="14" fill="#68ac50" />
<Palm x={18} y={64} size={1.15} />
<Palm x={86} y={62} size={0.95} flip leaf="#2ca060" />
<Glow x={52} y={48} r={28} colour="#fff" />
<Shade d="M52 26c6 11 15 17 15 27a15 15 0 0 1-30 0c0-10 9-16 15-27" colours="#8ce4f8 #1878c8" />
<path
  d="M47 48a5 5 0 1 1 7.5 4.5Q52 54 52 56.5M52 62h0"
  fill="none"
  stroke="#fff"
  stroke-width="3"
  stroke-linecap="round"
/>
