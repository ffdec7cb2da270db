<svelte:options namespace="svg" />

<script lang="ts">
  import Bust from '../../../../art/Bust.svelte';
  import Sky from '../../../../art/Sky.svelte';
</script>

<Sky height={100} colours="#fffbd0 #90c878" />
<Bust skin="#b87848" coat="#d8b820" />
<path d="M32 34c0-22 36-22 36 0z" fill="#c8b070" />
<path d="M18 38q32-14 64 0-32-4-64 0" fill="#b09858" stroke="#8c7438" stroke-width="2" />
<path d="M30 76l34 24" stroke="#6c4424" stroke-width="6" />
<path
  d="M40 78v10M48 83v10M56 88v10"
  stroke="#c8f0ff"
  stroke-width="4.5"
  stroke-linecap="round"
  stroke-linejoin="round"
/>
