<svelte:options namespace="svg" />

<script lang="ts">
  import Place from '../../../../art/Place.svelte';
  import Station from '../parts/Station.svelte';
</script>

<Place x={-3} y={0} size={1.35}><Station /></Place>
<path d="M-9 12V3a6 6 0 0 1 12 0v9z" fill="#24509c" />
{#each [22, 18, 14, 10] as cy (cy)}
  <ellipse cx="18" {cy} rx="10" ry="4.5" fill="#ffd25e" stroke="#a86c0c" stroke-width="1.2" />
{/each}
