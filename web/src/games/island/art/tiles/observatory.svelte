<svelte:options namespace="svg" />

<script lang="ts">
  import Glow from '../../../../art/Glow.svelte';
  import Ground from '../../../../art/Ground.svelte';
  import Hills from '../../../../art/Hills.svelte';
  import Pine from '../../../../art/Pine.svelte';
  import Place from '../../../../art/Place.svelte';
  import Shade from '../../../../art/Shade.svelte';
  import Sky from '../../../../art/Sky.svelte';
  import Sparkle from '../../../../art/Sparkle.svelte';
  import Stars from '../../../../art/Stars.svelte';
</script>

<Sky colours="#081c40 #14508c #38a8b4" />
<Stars />
<path d="M8 28l8-13 12 3 9-10" fill="none" stroke="#bfe8ff" stroke-width=".6" />
<Sparkle x={16} y={15} r={3} />
<Sparkle x={28} y={18} r={2.5} />
<Sparkle x={37} y={8} r={3} />
<Glow x={88} y={10} r={13} />
<Sparkle x={88} y={10} r={6} />
<Hills colour="#12446c" />
<Ground colours="#1a5468 #0a2038" />
<Shade d="M22 52a26 27 0 0 1 52 0z" colours="#fff #b8dcec #5c8cb4" across />
<path d="M48 25q-14 8-14 27" fill="none" stroke="#7ca8c8" stroke-width=".8" />
<path d="M48 25q6 0 11 3 8 9 8 24H56q0-18-8-27" fill="#0c2444" />
<Place x={57} y={42} turn={-45}>
  <Shade d="M0-3.5h14v-1h13v-1.5h5V6h-5V4.5H14v-1H0z" colours="#fff0a8 #f0b030 #a86414" />
  <path d="M14-4.5v9M27-6V6" stroke="#7c4810" />
</Place>
<Shade d="M24 53h48l2 24H22z" colours="#f4e0bc #9c8478" across />
<path d="M19 51h58v4H19z" fill="#d88a34" />
<path
  d="M43 77V66q5-9 10 0v11zM29 68v-6q2.5-4 5 0v6zM62 68v-6q2.5-4 5 0v6z"
  fill="#ffd458"
  stroke="#7c5434"
/>
<Pine x={8} y={84} size={0.9} colour="#08243c" />
<Pine x={90} y={84} colour="#08243c" />
