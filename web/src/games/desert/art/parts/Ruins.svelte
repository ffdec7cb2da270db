<svelte:options namespace="svg" />

<!-- The buried city's skyline, 100 wide, standing on the origin. -->
<script lang="ts">
  import Place from '../../../../art/Place.svelte';
  import type { Spot } from '../../../../art/Place.svelte';

  let { colour, ...spot }: Spot & { colour: string } = $props();
</script>

<Place {...spot}>
  <path
    d="M-50 0v-16h5v-4h4v4h5v-20l4-9 4 9v24h6v-8a10 10 0 0 1 9-10l1-6 1 6a10 10 0 0 1 9 10v10h8v-14h4v-4l5 2 3-3v19h7v-26h-2l6-12 6 12h-2v22h6v-8h11V0zM-15-4h6v-9a3 3 0 0 0-6 0zM28-24h2v-6h-2zM-33-22h2v-7h-2z"
    fill={colour}
    fill-rule="evenodd"
  />
</Place>
