<svelte:options namespace="svg" />

<script lang="ts">
  import Bust from '../../../../art/Bust.svelte';
  import Fern from '../parts/Fern.svelte';
  import Shade from '../../../../art/Shade.svelte';
  import Sky from '../../../../art/Sky.svelte';
</script>

<Sky height={100} colours="#e4f4a8 #5cb868" />
<Fern x={14} y={74} size={1.3} colour="#2c8850" />
<path d="M30 36h40q5 20-4 28H36q6 12-2 24-14-10-4-52" fill="#b04c24" />
<Bust skin="#f7c8a0" coat="#23834a" />
<path d="M39 72q11 9 22 0l-2 8-9 9-9-9z" fill="#ffd458" />
<Shade
  d="M16 38q8-5 15-6l4-16q15-5 30 0l4 16q7 1 15 6-12 4-34 0-22 4-34 0"
  colours="#f0d498 #b8884c"
/>
<path d="M32 27q18-3 36 0l1 5q-19-3-38 0z" fill="#23834a" />
