<svelte:options namespace="svg" />

<script lang="ts">
  import { DISEASES } from '../palette';

  let { colour, size = 1, fill }: { colour: string; size?: number; fill?: string } = $props();
</script>

<path d={DISEASES[colour].shape} transform="scale({size})" fill={fill ?? DISEASES[colour].ink} />
