<svelte:options namespace="svg" />

<script lang="ts">
  import Place from './Place.svelte';

  import type { Spot } from './Place.svelte';
  let { colour = '#fff', ...spot }: Spot & { colour?: string } = $props();
</script>

<Place {...spot}>
  <path
    d="M-6 0q4-3 6 1 2-4 6-3-4 1-6 5-2-3-6-3M5 7q3-2 4 .6 2-3 5-2-3 1-5 3.6Q8 7 5 7M-11 8q2-2 3.5.5Q-6 6-4 7q-2 .5-3.5 3Q-9 8-11 8"
    fill={colour}
  />
</Place>
