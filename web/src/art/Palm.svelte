<svelte:options namespace="svg" />

<script lang="ts">
  import Place from './Place.svelte';

  import type { Spot } from './Place.svelte';
  let {
    leaf = '#1f8a55',
    trunk = '#6b4430',
    ...spot
  }: Spot & { leaf?: string; trunk?: string } = $props();
</script>

<Place {...spot}>
  <path d="M-2 0Q-2-18 5-31l1.6.8Q1-17 2 0z" fill={trunk} />
  <path
    d="M6-31Q-5-38-12-26q9-5 18-5-11-1-13 12 6-9 13-12 0-11-13-9 8 3 13 9 0-10 10-12-6 5-10 12 10-10 18 1-9-3-18-1 13 0 14 13-6-9-14-13 6 6 3 14-1-7-3-14"
    fill={leaf}
    stroke={leaf}
    stroke-width=".8"
    stroke-linejoin="round"
  />
</Place>
