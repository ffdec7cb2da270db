<svelte:options namespace="svg" />

<!-- The links that the moving pawn can take now, in gold. -->
<script lang="ts">
  import { movingPawn, neighboursOf, type Pandemic } from '../scene';
  import { route } from './chart';

  const { table }: { table: Pandemic } = $props();

  const here = $derived(table.scene.pawns[movingPawn(table)]);
  const open = $derived(
    neighboursOf(table.components, here).filter((city) =>
      table.picker.verbs(`city:${city}`).includes('drive'),
    ),
  );
</script>

{#each open as city (city)}<path d={route(here, city)} data-route={city} />{/each}

<style>
  path {
    fill: none;
    pointer-events: none;
    stroke: var(--lit);
    stroke-width: 2.6px;
  }
</style>
