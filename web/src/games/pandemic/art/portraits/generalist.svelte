<svelte:options namespace="svg" />

<script lang="ts">
  import Bust from '../../../../art/Bust.svelte';
  import Sky from '../../../../art/Sky.svelte';
</script>

<Sky height={100} colours="#f4f6fa #a0a8b8" />
<path d="M27 62C16 4 84 4 73 62z" fill="#b85828" />
<Bust skin="#f0c8a8" coat="#747c8c" />
<path d="M30 46C26 14 74 14 70 46 60 40 52 34 48 28q-6 12-18 18" fill="#b85828" />
<path d="M42 74l8 16 8-16" fill="#fff" />
<path d="M26 88h10v9H26zM64 88h10v9H64z" fill="#545c6c" />
<path d="M29 88v-6M33 88v-5M69 88v-6" stroke="#f0c040" stroke-width="2" />
