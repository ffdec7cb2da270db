<svelte:options namespace="svg" />

<script lang="ts">
  import Fern from '../parts/Fern.svelte';
  import Glow from '../../../../art/Glow.svelte';
  import Ground from '../../../../art/Ground.svelte';
  import Hills from '../../../../art/Hills.svelte';
  import Palm from '../../../../art/Palm.svelte';
  import Shade from '../../../../art/Shade.svelte';
  import Sky from '../../../../art/Sky.svelte';
</script>

<Sky colours="#0f5a48 #4fae6c #d9f2a0" />
<Palm x={2} y={60} size={1.2} leaf="#0d4c3c" trunk="#0d4c3c" />
<Palm x={99} y={62} size={1.2} flip leaf="#0d4c3c" trunk="#0d4c3c" />
<Glow x={50} y={50} r={30} opacity={1} />
<Hills colour="#3f9a66" />
<Ground colours="#4f9c48 #174c33" road="#e8c9a0" />
<Shade
  d="M19 48a31 31 0 0 0 62 0 31 31 0 0 0-62 0M30 49a20 20 0 0 0 40 0 20 20 0 0 0-40 0"
  colours="#ffb98a #e8703a #9c3a1e"
/>
<circle cx="50" cy="49" r="20.5" fill="none" stroke="#7f2d18" stroke-width="2" />
<circle
  cx="50"
  cy="48.5"
  r="26"
  fill="none"
  stroke="#ffe0c0"
  stroke-width="2"
  stroke-dasharray="0 8.17"
  stroke-linecap="round"
/>
<path d="M24 71h52v4h5v5H19v-5h5z" fill="#8a3c22" />
<path d="M24 71h52v1.5H24z" fill="#f29c68" />
<Shade d="M17 15q14 4 21-6h24q7 10 21 6-3 9-14 9H31q-11 0-14-9" colours="#9af0d2 #2aa58c" />
<path d="M43 10l-4 13M50 10v13M57 10l4 13" stroke="#1b8572" stroke-width=".8" />
<path d="M36 9h28M30 24h40" stroke="#f08a50" stroke-width="2.4" stroke-linecap="round" />
<Fern x={8} y={84} colour="#0f4a35" />
<Fern x={93} y={84} colour="#0f4a35" />
