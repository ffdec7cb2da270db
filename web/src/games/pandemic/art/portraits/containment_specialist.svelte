<svelte:options namespace="svg" />

<script lang="ts">
  import Bust from '../../../../art/Bust.svelte';
  import Sky from '../../../../art/Sky.svelte';
</script>

<Sky height={100} colours="#fff8e0 #c8b888" />
<path d="M24 76C14 4 86 4 76 76z" fill="#e8d8b0" />
<Bust skin="#8c5838" coat="#e8d8b0" />
<path d="M30 38q20-16 40 0-2-18-20-18T30 38" fill="#d0bc88" />
<path d="M29 36q21-10 42 0v22q-21 22-42 0z" fill="#b0e0ff50" stroke="#4c5c70" stroke-width="2.4" />
<path d="M20 90h60" stroke="#e04830" stroke-width="5" stroke-dasharray="7 5" />
