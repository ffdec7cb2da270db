<script lang="ts">
  import Gauge from '../../../components/Gauge.svelte';
  import type { Pandemic } from '../scene';
  import Cures from './Cures.svelte';
  import Decks from './Decks.svelte';
  import Tracks from './Tracks.svelte';
  import Effects from './Effects.svelte';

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
<Effects {table} />
<p class="credit">{table.t('map-credit')}</p>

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

  .credit {
    margin-block: -4px;
    border-radius: 4px;
    background: #081733;
    color: #9db4d6;
    font-size: 0.625rem;
    line-height: 1.2;
    text-align: center;
  }
</style>
