<svelte:options namespace="svg" />

<script lang="ts">
  /** A path filled with evenly spaced `colours` (space-separated), downwards or `across`. */
  let { d, colours, across = false }: { d: string; colours: string; across?: boolean } = $props();
  const id = $props.id();
  const stops = $derived(colours.split(' '));
</script>

<linearGradient {id} x2={across ? 1 : 0} y2={across ? 0 : 1}>
  {#each stops as colour, i (i)}
    <stop offset={i / (stops.length - 1)} stop-color={colour} />
  {/each}
</linearGradient>
<path {d} fill="url(#{id})" fill-rule="evenodd" />
