<svelte:options namespace="svg" />

<!-- A dune 100 wide, its foot centred on the origin, with a lit side and a shaded one. -->
<script lang="ts">
  import Place from '../../../../art/Place.svelte';
  import type { Spot } from '../../../../art/Place.svelte';

  let {
    light = '#f2b45c',
    dark = '#cf8038',
    ...spot
  }: Spot & { light?: string; dark?: string } = $props();
</script>

<Place {...spot}>
  <path d="M-50 0C-30-5-16-20 0-24 14-18 28-5 50 0Q30 14-8 14-34 12-50 0" fill={light} />
  <path d="M0-24C14-18 28-5 50 0Q30 14-8 14C14 4 12-4 3-10q-8-7-3-14" fill={dark} />
  <path
    d="M-30-2q10-2 18-8M-26 4q12-1 20-7M-18 9q10-1 17-6"
    fill="none"
    stroke={dark}
    stroke-width=".6"
    stroke-linecap="round"
    opacity=".6"
  />
</Place>
