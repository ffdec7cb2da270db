<svelte:options namespace="svg" />

<script lang="ts">
  import Bust from '../../../../art/Bust.svelte';
  import Shade from '../../../../art/Shade.svelte';
  import Sky from '../../../../art/Sky.svelte';
  import Stars from '../../../../art/Stars.svelte';
</script>

<Sky height={100} colours="#28306c #9c68a4" />
<Stars />
<path d="M30 40q-6 22 2 28h36q8-6 2-28z" fill="#38241c" />
<Bust skin="#e4b484" coat="#f7c425" />
<path d="M32 73q18 12 36 0l4 5-14 10-8-6-8 6-14-10z" fill="#fff6e0" />
<Shade d="M28 56c-8-50 52-50 44 0h-5l-2-18q-15-7-30 0l-2 18z" colours="#ffdc58 #c88c14" />
<path d="M50 20l2 6 6 2-6 2-2 5-2-5-6-2 6-2z" fill="#28306c" />
