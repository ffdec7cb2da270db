<script lang="ts">
  import Gauge from '../../../components/Gauge.svelte';
  import Explained from '../../../components/Explained.svelte';
  import Meter from '../../../components/Meter.svelte';
  import Glyph from '../../../art/Glyph.svelte';
  import { isImperilled, type Island } from '../scene';
  import Decks from './Decks.svelte';
  import Treasures from './Treasures.svelte';

  const { table }: { table: Island } = $props();

  const { water: level, flood_cards: cards, captured } = $derived(table.scene);
  const peril = $derived(table.scene.critical.some((tile) => isImperilled(table.scene, tile)));
</script>

{#snippet meter()}
  <Explained {table} text={table.t('water-about', { cards })}>
    <Meter
      {level}
      label={table.t('water')}
      ticks={table.components.flood_track}
      reading={table.t('water-reading', { level, cards })}
      slim={table.folded}
    >
      {#snippet last()}<Glyph name="skull" />{/snippet}
    </Meter>
  </Explained>
{/snippet}

{#snippet key()}
  {#if peril}<p class="peril"><Glyph name="skull" />{table.t('peril-key')}</p>{/if}
{/snippet}

{#if table.folded}
  <div class="panel strip">
    <div class="row"><Treasures {table} /><Decks {table} /></div>
    {@render meter()}
    {@render key()}
  </div>
{:else}
  <div class="panel">
    <Gauge title={table.t('treasures')}>
      <Treasures {table} />
      <p class="note">
        {captured.length < Object.keys(table.components.treasures).length
          ? table.t('goal-capture', { count: table.scene.rules.cards_to_capture })
          : table.t('goal-escape')}
      </p>
    </Gauge>
    <Gauge title={table.t('water')}>
      {@render meter()}
      <p class="note">{table.t('water-pace', { cards })}</p>
      {@render key()}
    </Gauge>
    <Gauge><Decks {table} /></Gauge>
  </div>
{/if}

<style>
  .panel {
    display: grid;
    --meter: linear-gradient(#2287c9, #0b4a8c);
  }

  .strip {
    gap: 7px;
    padding: 6px 10px 9px;
  }

  .row {
    display: grid;
    grid-template-columns: 1fr auto auto;
    gap: var(--space-2);
  }

  .peril {
    display: flex;
    gap: 5px;
    align-items: center;
    padding: 3px 6px;
    border-radius: var(--radius-s);
    background: var(--alarm);
    color: #fff;
    font-size: var(--text-xs);
    font-weight: 800;
    --glyph: 16px;
  }
</style>
