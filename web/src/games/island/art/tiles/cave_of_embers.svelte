<svelte:options namespace="svg" />

<script lang="ts">
  import Flame from '../../../../art/Flame.svelte';
  import Glow from '../../../../art/Glow.svelte';
  import Shade from '../../../../art/Shade.svelte';
  import Sky from '../../../../art/Sky.svelte';
</script>

<Sky colours="#4a1020 #c2371f #ff9a3c" />
<Shade d="M0 62l9-25 11-5 8-17 16-8 17 3 12 9 6 14 12 7 9 22v38H0z" colours="#5b2a2c #24121c" />
<path d="M28 15l16-8-5 13-12 8-7 4zM9 37l11-5-5 16-15 14zM61 10l12 9-9 3z" fill="#8a4034" />
<Shade
  d="M22 76l3-26 8-15 4 9 4-15 5 9 5-12 5 12 4-9 4 15 4-9 8 16 3 25z"
  colours="#8f1a18 #f4511e #ffc23c"
/>
<Glow x={50} y={62} r={38} colour="#ffb03c" opacity={0.6} />
<Flame x={34} y={75} size={0.65} />
<Flame x={67} y={75} size={0.75} />
<Flame x={50} y={76} size={1.3} />
<Shade d="M22 75h57l-12 8 13 7-6 10H30l8-10-20-6z" colours="#ffd04a #e03c18" />
<path
  d="M12 52l5 7-5 9M84 44l-2 9 7 9M50 11l3 6-3 4"
  fill="none"
  stroke="#ff7a2c"
  stroke-width="1.2"
  stroke-linecap="round"
  stroke-linejoin="round"
/>
<path
  d="M10 20h0M18 9h0M84 14h0M92 27h0M40 50h0M61 48h0"
  stroke="#ffdc7a"
  stroke-width="1.8"
  stroke-linecap="round"
  stroke-linejoin="round"
/>
<path d="M10 84l9-18 9 18zM73 84l9-15 9 15z" fill="#1c0d16" />
