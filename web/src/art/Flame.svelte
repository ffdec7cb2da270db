<svelte:options namespace="svg" />

<script lang="ts">
  import Place from './Place.svelte';
  import Shade from './Shade.svelte';

  import type { Spot } from './Place.svelte';
  let spot: Spot = $props();
</script>

<Place {...spot}>
  <Shade
    d="M0 0C-10 0-11-9-6-15q0 4 2 5C-6-17-1-20 1-26q6 7 4 14 2-1 3-4C12-8 9 0 0 0"
    colours="#ffb62e #f4511e"
  />
  <path d="M0 0C-7-1-5-7-2-9q2-2 2-6C5-10 8-1 0 0" fill="#fff0a0" />
</Place>
