<svelte:options namespace="svg" />

<script lang="ts">
  import Fern from '../parts/Fern.svelte';
  import Ground from '../../../../art/Ground.svelte';
  import Hills from '../../../../art/Hills.svelte';
  import Rays from '../../../../art/Rays.svelte';
  import Shade from '../../../../art/Shade.svelte';
  import Sky from '../../../../art/Sky.svelte';
</script>

<Sky colours="#f7822a #ffc845 #fff0a8" />
<Rays x={50} y={24} opacity={0.24} />
<circle cx="50" cy="24" r="20" fill="#fff3b0" opacity=".6" />
<circle cx="50" cy="24" r="15.5" fill="#fffbe0" />
<Hills colour="#d99a3a" />
<Ground colours="#7d9a34 #35592a" />
<Shade
  d="M8 78l3-12h6l3-11h6l3-10h6l2-8h4V26h18v11h4l2 8h6l3 10h6l3 11h6l3 12z"
  colours="#e58a3c #b4502a #7d3222"
  across
/>
<path d="M11 66h78M20 55h60M29 45h42M37 37h26" stroke="#ffd28a" stroke-width="1.6" />
<path d="M38 23h24v4H38z" fill="#8f3b22" />
<path d="M46 37v-7h8v7z" fill="#4a1c1a" />
<path d="M45 37h10l7 42H38z" fill="#ffd894" />
<path
  d="M44 42h12M44 47h12M43 52h14M42 57h16M41 62h18M40 67h20M39 72h22"
  stroke="#c9783a"
  stroke-width="1.2"
/>
<path
  d="M17 72h18M65 72h19M24 61h13M63 61h14M32 50h8M60 50h9"
  stroke="#62261c"
  stroke-width="2.4"
  stroke-dasharray="2.4"
  opacity=".6"
/>
<Fern x={5} y={86} colour="#2c5a2c" />
<Fern x={96} y={86} colour="#2c5a2c" />
