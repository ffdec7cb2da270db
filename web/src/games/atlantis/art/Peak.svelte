<svelte:options namespace="svg" />

<script lang="ts">
  import Place, { type Spot } from '../../../art/Place.svelte';

  const spot: Spot = $props();
</script>

<Place {...spot}>
  <path d="M-22 0-9-21l3 2 6-15L11-16l3-1L23 0Q0 6-22 0" fill="#aaa0b8" />
  <path d="M0-34 11-16l3-1L23 0Q12 3 3 3l3-11-6-8z" fill="#655b80" />
  <path d="M0-34l8 13-4-1-3 5-3-5-4 3z" fill="#fff" />
  <path d="M0-34l8 13-4-1-3 5z" fill="#d4daf2" />
</Place>
