<svelte:options namespace="svg" />

<script lang="ts">
  import Bust from '../../../../art/Bust.svelte';
  import Sky from '../../../../art/Sky.svelte';
</script>

<Sky height={100} colours="#e0f0ff #7c9ce0" />
<path d="M30 52C12 44 22 20 34 20a17 13 0 0 1 32 0c12 0 22 24 4 32z" fill="#241820" />
<Bust skin="#94583c" coat="#f6f9ff" />
<path d="M31 42C28 16 72 16 69 42q-6-10-19-11-13 1-19 11" fill="#241820" />
<path d="M41 73l9 6 9-6-9 24z" fill="#6c58c8" />
<path d="M39 73l-3 11 14 15 14-15-3-11" fill="none" stroke="#a8b8d4" stroke-width="1.5" />
<rect
  x="33"
  y="41"
  width="34"
  height="12"
  rx="6"
  fill="#b8f0ff50"
  stroke="#b8f0ff"
  stroke-width="1.8"
/>
