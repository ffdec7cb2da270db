<script lang="ts">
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
  <div class="panel column">
    <section>
      <h2 class="caption">{table.t('treasures')}</h2>
      <Treasures {table} />
      <p>
        {captured.length < Object.keys(table.components.treasures).length
          ? table.t('goal-capture', { count: table.components.cards_to_capture })
          : table.t('goal-escape')}
      </p>
    </section>
    <section>
      <h2 class="caption">{table.t('water')}</h2>
      {@render meter()}
      <p>{table.t('water-pace', { cards })}</p>
    </section>
    <section class="decks"><Decks {table} /></section>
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

  section {
    display: grid;
    gap: var(--space-2);
    padding: var(--space-3);
  }

  section + section {
    border-top: 1px solid var(--line);
  }

  .decks {
    gap: var(--space-4);
    padding-bottom: var(--space-4);
  }

  p {
    color: var(--ink-soft);
    font-size: var(--text-xs);
    font-weight: 650;
    line-height: 1.25;
  }
</style>
