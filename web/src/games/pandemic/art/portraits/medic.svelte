<svelte:options namespace="svg" />

<script lang="ts">
  import Bust from '../../../../art/Bust.svelte';
  import Sky from '../../../../art/Sky.svelte';
</script>

<Sky height={100} colours="#fff0d0 #f8a860" />
<Bust skin="#7c4830" coat="#ec7414" />
<path d="M30 39C26 10 74 10 70 39q-20-8-40 0" fill="#f58220" />
<path d="M30 37q20-8 40 0" fill="none" stroke="#fff" stroke-width="3" />
<path d="M50 28c-8-5-3-11 0-7 3-4 8 2 0 7" fill="#fff" />
<path d="M39 73q-7 16 2 19M61 73q5 9 1 14" fill="none" stroke="#252c44" stroke-width="2.6" />
<circle cx="44" cy="91" r="4.5" fill="#e8f0f8" stroke="#252c44" stroke-width="1.6" />
