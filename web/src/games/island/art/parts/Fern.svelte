<svelte:options namespace="svg" />

<script lang="ts">
  import Place from '../../../../art/Place.svelte';

  import type { Spot } from '../../../../art/Place.svelte';
  let { colour, ...spot }: Spot & { colour: string } = $props();
</script>

<Place {...spot}>
  <path
    d="M0 0Q-7-12 0-23 6-12 0 0 2-15 14-18 12-5 0 0 8-10 19-7 11 2 0 0-12-5-14-18-2-15 0 0-11 2-19-7-8-10 0 0"
    fill={colour}
  />
</Place>
