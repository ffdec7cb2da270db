<script lang="ts">
  import Discards from './cards/Discards.svelte';
  import Forecast from './cards/Forecast.svelte';
  import { isTrayOpen, setTrayOpen } from './cards/planner.svelte';
  import type { Pandemic } from './scene';

  const { table }: { table: Pandemic } = $props();
</script>

{#if table.scene.forecaster}
  <Forecast {table} />
{:else}
  <Discards {table} kind="infection" />
  {#if isTrayOpen(table)}
    <Discards {table} kind="discarded" onclose={() => setTrayOpen(table, false)} />
  {/if}
{/if}
