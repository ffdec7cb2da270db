<svelte:options namespace="svg" />

<script lang="ts">
  import Bust from '../../../../art/Bust.svelte';
  import Sky from '../../../../art/Sky.svelte';
</script>

<Sky height={100} colours="#fff0f0 #f0a8a8" />
<circle cx="50" cy="17" r="10" fill="#20181c" />
<Bust skin="#e0b088" coat="#f4a8a0" />
<path d="M30 48C22 12 78 12 70 48q-4-14-20-17-16 3-20 17" fill="#20181c" />
<path d="M58 80h24v20H58z" fill="#fff" stroke="#8c6440" stroke-width="2" />
<path d="M61 96l5-3 4-9 4 8 5 3" fill="none" stroke="#dc2f3e" stroke-width="2" />
