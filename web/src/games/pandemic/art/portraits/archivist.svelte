<svelte:options namespace="svg" />

<script lang="ts">
  import Bust from '../../../../art/Bust.svelte';
  import Sky from '../../../../art/Sky.svelte';
</script>

<Sky height={100} colours="#e8f0ff #90b0e8" />
<path d="M8 20h20v60H8zM72 20h20v60H72z" fill="#8c6440" />
<path d="M8 36h20M8 52h20M72 36h20M72 52h20" stroke="#e8d0a0" stroke-width="3" />
<Bust skin="#e8b890" coat="#2c58c0" />
<path d="M30 48q-4-16 6-22l1 14zM70 48q4-16-6-22l-1 14z" fill="#d8d8e0" />
<path d="M36 43h12v9H36zM52 43h12v9H52zM48 46h4" fill="none" stroke="#3c2c24" stroke-width="1.6" />
<path d="M41 76l9 4-9 4zM59 76l-9 4 9 4z" fill="#f0c040" />
