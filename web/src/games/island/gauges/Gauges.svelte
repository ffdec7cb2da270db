<script lang="ts">
  import Gauge from '../../../pieces/Gauge.svelte';
  import Explained from '../../../pieces/Explained.svelte';
  import Meter from '../../../pieces/Meter.svelte';
  import Glyph from '../../../art/Glyph.svelte';
  import type { Island } from '../scene';
  import Decks from './Decks.svelte';
  import Treasures from './Treasures.svelte';

  const { table }: { table: Island } = $props();

  const { water: level, flood_cards: cards, captured } = $derived(table.scene);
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

{#if table.folded}
  <div class="panel strip">
    <div class="row"><Treasures {table} /><Decks {table} /></div>
    {@render meter()}
  </div>
{:else}
  <div class="panel">
    <Gauge title={table.t('treasures')}>
      <Treasures {table} />
      <p class="note">
        {captured.length < Object.keys(table.components.treasures).length
          ? table.t('goal-capture', { count: table.components.cards_to_capture })
          : table.t('goal-escape')}
      </p>
    </Gauge>
    <Gauge title={table.t('water')}>
      {@render meter()}
      <p class="note">{table.t('water-pace', { cards })}</p>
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
</style>
