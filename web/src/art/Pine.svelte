<svelte:options namespace="svg" />

<script lang="ts">
  import Place from './Place.svelte';

  import type { Spot } from './Place.svelte';
  let { colour, ...spot }: Spot & { colour: string } = $props();
</script>

<Place {...spot}>
  <path d="M0-34l5 11H3l5 9H5l6 10H1v4h-2v-4h-10l6-10h-3l5-9h-2z" fill={colour} />
  <path d="M0-34V-4h-11l6-10h-3l5-9h-2z" fill="#fff" opacity=".1" />
</Place>
