<svelte:options namespace="svg" />

<script lang="ts">
  import Cloud from '../../../../art/Cloud.svelte';
  import Sparkle from '../../../../art/Sparkle.svelte';
  import { SIGNS } from '../signs';
</script>

<path d={SIGNS.moon} transform="scale(2)" fill="#fff3c0" />
<Sparkle x={14} y={-12} r={7} />
<Sparkle x={-25} y={-19} />
<Cloud x={8} y={25} />
