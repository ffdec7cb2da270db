<svelte:options namespace="svg" />

<script lang="ts">
  import Bust from '../../../../art/Bust.svelte';
  import Dune from '../parts/Dune.svelte';
  import Shade from '../../../../art/Shade.svelte';
  import Sky from '../../../../art/Sky.svelte';
</script>

<Sky height={100} colours="#fff0b8 #f0b860" />
<Dune x={70} y={78} size={1.3} />
<path d="M28 34q-8 26-4 44h52q4-18-4-44z" fill="#e8dcb8" />
<Bust skin="#9c6440" coat="#23834a" />
<path d="M34 68q16 12 32 0l3 9q-19 13-38 0z" fill="#6cc880" />
<Shade d="M28 39c-4-32 48-32 44 0q-22-8-44 0" colours="#54bc70 #1c7440" />
<path d="M29 31h42" stroke="#54341c" stroke-width="4" />
<g fill="#a8ecf4" stroke="#f0b840" stroke-width="2.4">
  <circle cx="42" cy="29" r="6" /><circle cx="58" cy="29" r="6" />
</g>
