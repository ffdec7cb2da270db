<script lang="ts">
  import Discards from './cards/Discards.svelte';
  import Forecast from './cards/Forecast.svelte';
  import { isTrayOpen, setTrayOpen } from './cards/planner.svelte';
  import type { Pandemic } from './scene';
  import UnusedRoles from './cards/UnusedRoles.svelte';

  const { table }: { table: Pandemic } = $props();
</script>

{#if table.scene.forecaster}
  <Forecast {table} />
{:else}
  <Discards {table} kind="infection" />
  <Discards {table} kind="archive" />
  <Discards {table} kind="mutation" />
  <UnusedRoles {table} />
  {#if isTrayOpen(table)}
    <Discards {table} kind="discarded" onclose={() => setTrayOpen(table, false)} />
  {/if}
{/if}
