<svelte:options namespace="svg" />

<script lang="ts">
  import Glow from '../../../../art/Glow.svelte';
  import Ground from '../../../../art/Ground.svelte';
  import Hills from '../../../../art/Hills.svelte';
  import Rays from '../../../../art/Rays.svelte';
  import Shade from '../../../../art/Shade.svelte';
  import Sky from '../../../../art/Sky.svelte';
  import Sparkle from '../../../../art/Sparkle.svelte';
</script>

<Sky colours="#3b1f78 #a2408c #ffab6a" />
<Rays x={50} y={50} opacity={0.12} />
<Glow x={50} y={52} r={38} opacity={1} />
<Hills colour="#7c3580" />
<Ground colours="#7a3566 #35184a" road="#f7d488" />
<Shade
  d="M24 74V44C14 26 42 22 50 7c8 15 36 19 26 37v30H63V48c7-10-8-13-13-22-5 9-20 12-13 22v26z"
  colours="#fff3a6 #ffc82e #cf8410"
/>
<path
  d="M37 74V48c-7-10 8-13 13-22 5 9 20 12 13 22v26"
  fill="none"
  stroke="#a8620c"
  stroke-width="1.8"
/>
<path
  d="M30.5 70V46C22 31 43 28 50 17c7 11 28 14 19.5 29v24"
  fill="none"
  stroke="#fffbe0"
  stroke-width="1.6"
  stroke-dasharray="0 4"
  stroke-linecap="round"
/>
{#each [14, 86] as x (x)}
  <Shade d="M{x - 4} 75V42h8v33z" colours="#ffe680 #c47a10" across />
  <Shade d="M{x - 4} 41c-7-8 2-10 4-17 2 7 11 9 4 17z" colours="#fff3a6 #e39c14" across />
  <path d="M{x - 6} 42h12M{x - 5} 58h10" stroke="#a8620c" stroke-width="1.8" />
{/each}
<path d="M7 72h31v5H7zM62 72h31v5H62z" fill="#b8700e" />
<path d="M50 14l3.5 5-3.5 5-3.5-5z" fill="#e0305a" />
<Sparkle x={70} y={17} r={5} />
<Sparkle x={27} y={15} r={3} />
