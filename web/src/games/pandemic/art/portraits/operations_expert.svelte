<svelte:options namespace="svg" />

<script lang="ts">
  import Bust from '../../../../art/Bust.svelte';
  import Sky from '../../../../art/Sky.svelte';
</script>

<Sky height={100} colours="#f4ffd8 #78c0a0" />
<Bust skin="#e0a878" coat="#38486c" />
<path d="M28 77l12-4 6 27H26zM72 77l-12-4-6 27h20z" fill="#9bd44a" />
<path d="M27 88h16M57 88h16" stroke="#f4f8ff" stroke-width="4" />
<path
  d="M41 58q4-7 9-3 5-4 9 3-5 0-9-1-4 1-9 1M31 36h5l-2 12-3-3zM69 36h-5l2 12 3-3z"
  fill="#3c2820"
/>
<path d="M30 36c0-27 40-27 40 0z" fill="#9bd44a" />
<path d="M26 36h48M44 18v11M56 18v11" stroke="#62a028" stroke-width="4" stroke-linecap="round" />
