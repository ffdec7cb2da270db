<svelte:options namespace="svg" />

<script lang="ts">
  import Bust from '../../../../art/Bust.svelte';
  import Ruins from '../parts/Ruins.svelte';
  import Shade from '../../../../art/Shade.svelte';
  import Sky from '../../../../art/Sky.svelte';
</script>

<Sky height={100} colours="#ffe4b0 #e89858" />
<Ruins x={50} y={84} size={1.1} colour="#c87444" />
<Bust skin="#e8b088" coat="#d0382e" />
<path d="M40 72l10 12 10-12 4 3-8 25H44l-8-25z" fill="#f8ecd0" />
<path d="M40 59q3-7 10-3 7-4 10 3-6 1-10-1-4 2-10 1" fill="#e8e4dc" />
<path
  d="M37 48a5.5 5.5 0 1 0 11 0 5.5 5.5 0 0 0-11 0M52 48a5.5 5.5 0 1 0 11 0 5.5 5.5 0 0 0-11 0M48 47h4"
  fill="none"
  stroke="#54341c"
  stroke-width="1.3"
/>
<Shade d="M20 40l10-7c0-26 40-26 40 0l10 7q-30-5-60 0" colours="#fff8e0 #d0b078" />
<path d="M30 29q20-4 40 0v5q-20-4-40 0z" fill="#d0382e" />
