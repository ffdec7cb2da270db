<svelte:options namespace="svg" />

<script lang="ts">
  import Bust from '../../../../art/Bust.svelte';
  import Shade from '../../../../art/Shade.svelte';
  import Sky from '../../../../art/Sky.svelte';
</script>

<Sky height={100} colours="#c4dcf4 #8890c0" />
<path d="M0 70l14-30 14 22 50 0 10-28 12 24v42H0z" fill="#646c9c" />
<path d="M31 36q-6 20 2 28h34q8-8 2-28zM66 54q12 10 5 28-7-8-9-22" fill="#241820" />
<Bust skin="#d8a070" coat="#30364a" />
<path
  d="M28 76q20 4 34 26M23 79q18 4 31 24"
  fill="none"
  stroke="#f88c34"
  stroke-width="4"
  stroke-dasharray="5 1"
/>
<Shade d="M29 39c-2-30 44-30 42 0q-21-8-42 0" colours="#6c7490 #242838" across />
<path d="M40 21v7M50 19v8M60 21v7" stroke="#f88c34" stroke-width="3" stroke-linecap="round" />
