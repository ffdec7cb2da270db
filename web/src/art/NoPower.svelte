<svelte:options namespace="svg" />

<!-- The portrait of the role that has no power. -->
<script lang="ts">
  import Bust from './Bust.svelte';
  import Sky from './Sky.svelte';
</script>

<Sky height={100} colours="#f4f0ff #b8b0d8" />
<Bust skin="#d8a070" coat="#7c6cb4" />
<path d="M30 44C24 12 76 12 70 44q-6-14-20-14T30 44" fill="#5c3820" />
<path d="M22 100q0-20 10-24l4 24zM78 100q0-20-10-24l-4 24z" fill="#f0c060" />
