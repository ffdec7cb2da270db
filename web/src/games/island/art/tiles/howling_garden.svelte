<svelte:options namespace="svg" />

<script lang="ts">
  import Glow from '../../../../art/Glow.svelte';
  import Ground from '../../../../art/Ground.svelte';
  import Shade from '../../../../art/Shade.svelte';
  import Sky from '../../../../art/Sky.svelte';
</script>

<Sky colours="#123c4c #2c7c78 #a5d8a8" />
<Glow x={52} y={32} r={42} opacity={0.5} />
<circle cx="52" cy="32" r="25" fill="#f4f6c8" />
<path
  d="M0 20h14c8 0 8-9 2-9q-4 0-3 4M0 28h20M78 44h12c8 0 7-9 1-9q-3 0-3 4M82 50h18M80 14h20"
  fill="none"
  stroke="#d8f5e0"
  stroke-width="1.5"
  opacity=".75"
  stroke-linecap="round"
  stroke-linejoin="round"
/>
<path d="M0 58q6-9 13-2 7-7 14 1h46q7-8 14-1 7-7 13 0v24H0z" fill="#27785a" />
<Ground colours="#3f9458 #123e34" />
<!-- A wolf clipped from the hedge. -->
<Shade
  d="M64 11l3 3-3 8 6-4-3 9q-3 5-1 12l-2 2 1 5-4 7v12l4 2v2H34Q17 69 17 52q6 9 15 9-1-13 10-20l-2-1 5-6-2-1 4-5-7-3 9-3-3-4 9 0z"
  colours="#1c5e46 #0b3029"
/>
<path
  d="M55 54v12M36 58q10-5 12 7"
  fill="none"
  stroke="#3f9a68"
  stroke-width="1.2"
  stroke-linecap="round"
  stroke-linejoin="round"
/>
<path
  d="M55 23l3-2"
  stroke="#ffe66b"
  stroke-width="1.5"
  stroke-linecap="round"
  stroke-linejoin="round"
/>
<path d="M28 69h44v3h-3v8H31v-8h-3z" fill="#b9c9ae" />
<path d="M31 72h38v2H31z" fill="#73897a" />
<path d="M12 40q4-5 8-2-3 4-8 2M82 25q4-5 8-2-3 4-8 2M76 60q4-5 8-2-3 4-8 2" fill="#ffd84a" />
<path
  d="M8 72h0M17 78h0M84 76h0M93 70h0"
  stroke="#ffd84a"
  stroke-width="3.2"
  stroke-linecap="round"
  stroke-linejoin="round"
/>
