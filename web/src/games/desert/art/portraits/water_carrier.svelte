<svelte:options namespace="svg" />

<script lang="ts">
  import Bust from '../../../../art/Bust.svelte';
  import Palm from '../../../../art/Palm.svelte';
  import Shade from '../../../../art/Shade.svelte';
  import Sky from '../../../../art/Sky.svelte';
</script>

<Sky height={100} colours="#d4f8ec #58c0c0" />
<Palm x={14} y={78} size={1.1} />
<Bust skin="#7c4830" coat="#2b7de3" />
<Shade d="M30 42C18 10 60 4 70 20q6 10 0 22-8-10-20-10T30 42" colours="#68b4fc #1c54b8" />
<path
  d="M30 30q16-14 36-12M36 34q16-10 34-7"
  fill="none"
  stroke="#fff"
  stroke-width="1.3"
  opacity=".7"
/>
<path
  d="M28 58a3.5 3.5 0 1 0 7 0 3.5 3.5 0 0 0-7 0M65 58a3.5 3.5 0 1 0 7 0 3.5 3.5 0 0 0-7 0M39 75q11 12 22 0"
  fill="none"
  stroke="#ffd468"
  stroke-width="2"
/>
