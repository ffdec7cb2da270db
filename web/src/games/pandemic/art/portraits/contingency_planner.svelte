<svelte:options namespace="svg" />

<script lang="ts">
  import Bust from '../../../../art/Bust.svelte';
  import Sky from '../../../../art/Sky.svelte';
</script>

<Sky height={100} colours="#d4fbf4 #58b8cc" />
<Bust skin="#b87850" coat="#128c9c" />
<path d="M31 45C24 12 76 12 69 45l-4-11q-15-6-30 0z" fill="#d8dce4" />
<path
  d="M33 53q2 19 17 19t17-19q-4 12-10 12H43q-6 0-10-12M42 57q8-5 16 0-8 1-16 0"
  fill="#d8dce4"
/>
<path d="M41 73l9 8 9-8-4 27H45z" fill="#fff" />
<path d="M50 81l-8-4v9l16-9v9z" fill="#f5b82c" />
<path
  d="M36 43h11v9H36zM53 43h11v9H53zM47 46h6"
  fill="none"
  stroke="#1c2740"
  stroke-width="1.6"
  stroke-linejoin="round"
/>
