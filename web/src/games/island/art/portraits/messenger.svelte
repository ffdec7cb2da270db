<svelte:options namespace="svg" />

<script lang="ts">
  import Bust from '../../../../art/Bust.svelte';
  import Shade from '../../../../art/Shade.svelte';
  import Sky from '../../../../art/Sky.svelte';
</script>

<Sky height={100} colours="#ece4fc #8c94c4" />
<Bust skin="#e8b484" coat="#a9b2c0" />
<path d="M31 46l1-14h36l1 14-6-8H37z" fill="#2c2430" />
<path d="M30 76l6-2 26 26H52z" fill="#7c4c2c" />
<Shade d="M30 35c-2-24 42-24 40 0z" colours="#e4e8f0 #8490a4" />
<path d="M29 34q21-6 42 0-2 6-21 4-19 2-21-4" fill="#4c566c" />
<path d="M33 32Q18 30 16 14q6 5 13 6l6 6zM67 32q15-2 17-18-6 5-13 6l-6 6z" fill="#fff" />
<circle cx="50" cy="25" r="3" fill="#ffd458" />
