<svelte:options namespace="svg" />

<script lang="ts">
  import Cloud from '../../../../art/Cloud.svelte';
  import Fern from '../parts/Fern.svelte';
  import Ground from '../../../../art/Ground.svelte';
  import Hills from '../../../../art/Hills.svelte';
  import Shade from '../../../../art/Shade.svelte';
  import Sky from '../../../../art/Sky.svelte';
</script>

<Sky colours="#2f8f92 #a9d8b8 #f6ecc0" />
<Cloud x={10} y={24} size={0.8} opacity={0.5} />
<Cloud x={92} y={14} size={0.7} opacity={0.5} />
<Hills colour="#5c9a82" />
<Ground colours="#b39a5a #5b4a2c" road="#e0c38a" />
<Shade d="M14 75l8-48h56l8 48H64l-3-34H39l-3 34z" colours="#d09a50 #94592a #5f3519" />
<path d="M78 27l8 48h-6l-7-48zM39 41h22l3 34h-4l-3-30H38.6z" fill="#3d1f0e" opacity=".4" />
<path d="M22 27l-8 48h2l8-48z" fill="#ffdf9e" opacity=".7" />
<path
  d="M24 48h9v8h-6v-4h3M76 48h-9v8h6v-4h-3M18 63h17M65 63h17M17 68h18M65 68h18"
  fill="none"
  stroke="#e8b870"
  stroke-width="1.4"
/>
<Shade d="M14 20h72q-6 4-6 11H20q0-7-6-11" colours="#efc27a #84491f" />
<circle
  cx="50"
  cy="23"
  r="14"
  fill="none"
  stroke="#5f3519"
  stroke-width="7"
  stroke-dasharray="4.8 4"
/>
<circle cx="50" cy="23" r="13" fill="#5f3519" />
<Shade d="M39 23a11 11 0 0 0 22 0 11 11 0 0 0-22 0" colours="#ffdc96 #b47430" />
<path d="M50 13v20M40 23h20" stroke="#7d4720" stroke-width="2" />
<circle cx="50" cy="23" r="4.5" fill="#e5493a" stroke="#5f3519" stroke-width="1.6" />
<Fern x={6} y={82} size={0.8} colour="#3e6142" />
<Fern x={95} y={84} size={0.9} colour="#3e6142" />
