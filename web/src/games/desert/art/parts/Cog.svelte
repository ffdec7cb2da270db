<svelte:options namespace="svg" />

<script lang="ts">
  import Place from '../../../../art/Place.svelte';
  import type { Spot } from '../../../../art/Place.svelte';

  let { colour = '#f0b840', ...spot }: Spot & { colour?: string } = $props();
</script>

<Place {...spot}>
  <g fill="none" stroke={colour}>
    <circle r="17" stroke-width="7" stroke-dasharray="5.34" />
    <circle r="12.5" stroke-width="5.5" />
    <path d="M-11 0h22M0-11v22" stroke-width="3.4" />
  </g>
  <circle r="12.5" fill="none" stroke="#3a1c08" opacity=".25" />
  <circle r="4.6" fill={colour} />
  <circle r="2" fill="#3a1c08" opacity=".65" />
</Place>
