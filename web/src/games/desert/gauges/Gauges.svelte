<script lang="ts">
  import Gauge from '../../../components/Gauge.svelte';
  import Decks from './Decks.svelte';
  import Explained from '../../../components/Explained.svelte';
  import Glyph from '../../../art/Glyph.svelte';
  import Machine from './Machine.svelte';
  import Meter from '../../../components/Meter.svelte';
  import Supply from './Supply.svelte';
  import { trackOf, type Desert } from '../scene';

  const { table }: { table: Desert } = $props();

  const { scene, t } = $derived(table);
  const cards = $derived(scene.storm_level);
</script>

{#snippet meter()}
  <Explained {table} text={t('storm-about', { cards })}>
    <Meter
      slim
      level={scene.tick}
      label={t('storm')}
      ticks={trackOf(table)}
      reading={t('storm-reading', { tick: scene.tick, last: trackOf(table).length + 1, cards })}
    >
      {#snippet last()}<Glyph name="skull" />{/snippet}
    </Meter>
  </Explained>
{/snippet}

{#if table.folded}
  <div class="panel strip">
    <div class="row"><Machine {table} /><Supply {table} /><Decks {table} /></div>
    {@render meter()}
  </div>
{:else}
  <div class="panel">
    <Gauge title={t('machine')}>
      <Machine {table} />
    </Gauge>
    <Gauge title={t('storm')}>
      {@render meter()}
      <p class="note">{t('storm-due', { count: scene.storm_due })}</p>
      <Supply {table} />
    </Gauge>
    <Gauge><Decks {table} /></Gauge>
  </div>
{/if}

<style>
  .panel {
    display: grid;
    --meter: linear-gradient(#b0541c, #74301c);
  }

  .strip {
    gap: 6px;
    padding: 6px 10px 9px;
  }

  .row {
    display: grid;
    grid-template-columns: 1fr auto auto auto;
    gap: var(--space-1);
  }
</style>
