<svelte:options namespace="svg" />

<script lang="ts">
  import Place from '../../../../art/Place.svelte';

  import type { Spot } from '../../../../art/Place.svelte';
  let { colour, ...spot }: Spot & { colour: string } = $props();
</script>

<Place {...spot}>
  <g fill="none" stroke={colour} stroke-linecap="round" stroke-linejoin="round">
    <path d="M0 0v-6l-6-7-2-7M0-6l6-6 3-7M0-6l1-12-1-6" stroke-width="2.6" />
    <path
      d="M-6-13l-6-1-3-4M-8-20l-4-4M-8-20l2-6M6-12l6 0 4-4M9-19l5-3M9-19l-1-7M0-24l-2-6M0-24l4-5M1-16l-4-4M1-16l4-5"
      stroke-width="1.7"
    />
  </g>
</Place>
