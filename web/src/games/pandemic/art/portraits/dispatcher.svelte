<svelte:options namespace="svg" />

<script lang="ts">
  import Bust from '../../../../art/Bust.svelte';
  import Sky from '../../../../art/Sky.svelte';
</script>

<Sky height={100} colours="#ffe4f2 #b484e0" />
<Bust skin="#f0c098" coat="#d8489c" />
<path d="M31 45C22 24 36 14 48 17q10-8 18 0 10 8 3 28l-5-13q-14 6-28 1z" fill="#b4502c" />
<path d="M28 46C24 8 76 8 72 46M29 54q2 11 13 10" fill="none" stroke="#252c44" stroke-width="3" />
<path d="M28 45v7M72 45v7M41 64h2" stroke="#252c44" stroke-width="8" stroke-linecap="round" />
<path d="M41 72l9 10-8 5-6-13zM59 72l-9 10 8 5 6-13z" fill="#ffd8ec" />
