<script lang="ts">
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
    <section>
      <header>
        <h2 class="caption">{table.t('cures')}</h2>
        <p>{table.t('stations-left', { count: table.scene.stations_left })}</p>
      </header>
      <Cures {table} />
    </section>
    <section><Tracks {table} /></section>
    <section><Decks {table} /></section>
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

  section {
    display: grid;
    gap: 10px;
    padding: 10px var(--space-3) var(--space-3);
  }

  section + section {
    border-top: 1px solid var(--line);
  }

  header {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
  }

  p {
    color: var(--ink-soft);
    font-size: var(--text-xs);
    font-weight: 650;
  }
</style>
