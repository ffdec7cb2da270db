<!-- What may be under the next hex to sink. Each symbol tells what it does. -->
<script lang="ts">
  import Explained from '../../../components/Explained.svelte';
  import SymbolArt from '../art/SymbolArt.svelte';
  import { aboutSymbol } from '../pieces';
  import type { Atlantis } from '../scene';

  const { table }: { table: Atlantis } = $props();

  const { t, scene } = $derived(table);
  const terrain = $derived(scene.sinks_next);
</script>

<div class="symbols">
  {#each [...table.components.animals, 'boat', 'whirlpool'] as symbol (symbol)}
    {const count = $derived(terrain ? (scene.hidden[terrain]?.[symbol] ?? 0) : 0)}
    {const left = $derived(terrain ? t('hidden-count', { terrain, count }) : '')}
    <Explained
      {table}
      text={t('hidden-about', { symbol, about: aboutSymbol(table, symbol), left })}
    >
      <div class="symbol">
        <SymbolArt {symbol} />
        {#if terrain}<b>{count}</b>{/if}
      </div>
    </Explained>
  {/each}
</div>

<style>
  .symbols {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: 5px;
  }

  .symbol {
    height: 40px;
    padding: 1px;
    border-radius: var(--radius-s);
    background: linear-gradient(#2a9cc8, #1560a4);
  }

  b {
    position: absolute;
    right: -3px;
    bottom: -5px;
    min-width: 17px;
    border-radius: 9px;
    background: var(--ink);
    color: var(--paper);
    font-size: var(--text-xs);
    line-height: 17px;
    text-align: center;
  }
</style>
