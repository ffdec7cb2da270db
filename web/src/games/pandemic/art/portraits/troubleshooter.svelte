<svelte:options namespace="svg" />

<script lang="ts">
  import Bust from '../../../../art/Bust.svelte';
  import Sky from '../../../../art/Sky.svelte';
</script>

<Sky height={100} colours="#ffe8e0 #e88878" />
<path d="M26 50C10 6 90 6 74 50z" fill="#241410" />
<Bust skin="#6c4028" coat="#c82030" />
<path d="M30 42C30 16 70 16 70 42q-20-18-40 0" fill="#241410" />
<path d="M29 48C24 10 76 10 71 48q0 14-13 14" fill="none" stroke="#e8ecf4" stroke-width="2.6" />
<path
  d="M28 44v9M72 44v9"
  stroke="#e8ecf4"
  stroke-width="7"
  stroke-linecap="round"
  stroke-linejoin="round"
/>
<path d="M52 80l-7 9h5l-2 8 8-10h-5z" fill="#ffd25e" />
