<script lang="ts">
  import Gauge from '../../../pieces/Gauge.svelte';
  import type { Pandemic } from '../scene';
  import Cures from './Cures.svelte';
  import Decks from './Decks.svelte';
  import Tracks from './Tracks.svelte';

  const { table }: { table: Pandemic } = $props();
</script>

{#if table.folded}
  <div class="panel strip">
    <Cures {table} />
    <div class="tracks"><Tracks {table} /></div>
    <Decks {table} />
  </div>
{:else}
  <div class="panel">
    <Gauge
      title={table.t('cures')}
      note={table.t('stations-left', { count: table.scene.stations_left })}
    >
      <Cures {table} />
    </Gauge>
    <Gauge><Tracks {table} /></Gauge>
    <Gauge><Decks {table} /></Gauge>
  </div>
{/if}

<style>
  .strip {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 62px auto auto;
    gap: 6px;
    align-items: center;
    padding: 6px 8px;
  }

  .tracks {
    display: grid;
    gap: var(--space-2);
  }
</style>
