<svelte:options namespace="svg" />

<script lang="ts">
  import Bust from '../../../../art/Bust.svelte';
  import Sky from '../../../../art/Sky.svelte';
</script>

<Sky height={100} colours="#fff0d8 #d8a878" />
<path d="M26 80C16 0 84 0 74 80z" fill="#3c2018" />
<Bust skin="#c88858" coat="#96603a" />
<path d="M31 47C24 14 76 14 69 47q-4-10-13-17-10 10-25 17" fill="#3c2018" />
<path d="M38 70q12 10 24 0l3 7q-15 11-30 0z" fill="#f5c85c" />
<path d="M58 30l18-12" stroke="#f5b82c" stroke-width="3" stroke-linecap="round" />
<path d="M22 84l22-3 3 19H24z" fill="#2c6c9c" stroke="#fff" stroke-width="1.5" />
