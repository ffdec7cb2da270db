<svelte:options namespace="svg" />

<script lang="ts">
  import Cloud from '../../../../art/Cloud.svelte';
  import { SIGNS } from '../signs';
</script>

<Cloud x={-18} y={-14} size={0.7} opacity={0.5} />
<Cloud x={14} y={26} size={0.9} opacity={0.6} />
<path
  d="M-32 22l16-9M-24 27l12-7"
  stroke="#fff"
  stroke-width="2"
  stroke-linecap="round"
  opacity=".6"
/>
<path
  d={SIGNS.plane}
  transform="rotate(-30) scale(2.2)"
  fill="#fff"
  stroke="#0c4c4c"
  stroke-width=".5"
/>
