<svelte:options namespace="svg" />

<script lang="ts">
  import Place from './Place.svelte';

  import type { Spot } from './Place.svelte';
  let {
    colour = '#fff',
    opacity = 0.85,
    ...spot
  }: Spot & { colour?: string; opacity?: number } = $props();
</script>

<Place {...spot}>
  <path
    d="M-18 0q0-3 5-3a5.5 5.5 0 0 1 7-4 7 7 0 0 1 13.5 1 4.5 4.5 0 0 1 6 3.5Q19-3 20 0z"
    fill={colour}
    {opacity}
  />
</Place>
