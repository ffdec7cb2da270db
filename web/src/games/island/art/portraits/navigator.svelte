<svelte:options namespace="svg" />

<script lang="ts">
  import Bust from '../../../../art/Bust.svelte';
  import Shade from '../../../../art/Shade.svelte';
  import Sky from '../../../../art/Sky.svelte';
  import Sparkle from '../../../../art/Sparkle.svelte';
</script>

<Sky height={100} colours="#b8ecf4 #3ca0c4" />
<Bust skin="#d89c70" coat="#f7c425" />
<path
  d="M32 42l3 11q8 6 15 3 7 3 15-3l3-11q5 32-18 36-23-4-18-36M44 60q6 7 12 0z"
  fill="#f4f0e8"
  fill-rule="evenodd"
/>
<Shade d="M31 34l-6-11q25-16 50 0l-6 11z" colours="#ffe880 #eeb018" />
<path d="M30 31h40v6q-20 7-40 0z" fill="#243454" />
<Sparkle x={50} y={23} r={6} />
