<svelte:options namespace="svg" />

<script lang="ts">
  import Bust from '../../../../art/Bust.svelte';
  import Sky from '../../../../art/Sky.svelte';
</script>

<Sky height={100} colours="#6cd8e0 #14608c" />
<path d="M28 50c-4-42 48-42 44 0q0 18-12 26H40Q28 68 28 50" fill="#232838" />
<Bust skin="#c88858" coat="#232838" />
<path d="M30 42c0-30 40-30 40 0q-20-12-40 0" fill="#232838" />
<path
  d="M38 38h24q7 0 7 8t-9 9q-5 0-10-5-5 5-10 5-9-1-9-9t7-8"
  fill="#b8f4ff"
  fill-opacity=".45"
  stroke="#ff9c2c"
  stroke-width="3"
/>
<path
  d="M60 65q16 4 16-12V24"
  fill="none"
  stroke="#ff9c2c"
  stroke-width="4.5"
  stroke-linecap="round"
  stroke-linejoin="round"
/>
<g fill="none" stroke="#fff" stroke-width="1.2">
  <circle cx="18" cy="42" r="3.5" />
  <circle cx="23" cy="28" r="2" />
</g>
