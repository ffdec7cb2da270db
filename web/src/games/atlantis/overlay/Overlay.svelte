<script lang="ts">
  import Reveal from '../../../components/Reveal.svelte';
  import Spinner from '../art/Spinner.svelte';
  import SymbolArt from '../art/SymbolArt.svelte';
  import TerrainArt from '../art/TerrainArt.svelte';
  import { aboutSymbol } from '../pieces';
  import type { Atlantis, Terrain } from '../scene';

  const { table }: { table: Atlantis } = $props();

  const { frame, components } = $derived(table);
  // Keeps away from the cell that it speaks of.
  const high = $derived(components.cells.some(({ id, r }) => id === frame?.args.cell && r > 0));
</script>

<div class={['stage', { high, compact: table.compact }]}>
  {#key frame}
    {#if frame?.code === 'spun'}
      <div class="wheel">
        <Spinner sectors={table.scene.spinner} result={String(frame.args.result)} spinning />
      </div>
    {:else if frame?.code === 'symbol_shown'}
      {const symbol = $derived(String(frame.args.symbol))}
      <Reveal caption={aboutSymbol(table, symbol)} alarming={symbol === 'whirlpool'}>
        {#snippet back()}
          <div class="face"><TerrainArt terrain={frame.args.terrain as Terrain} /></div>
        {/snippet}
        <div class="face"><SymbolArt {symbol} /><b>{table.t(`symbol-${symbol}`)}</b></div>
      </Reveal>
    {/if}
  {/key}
</div>

<style>
  .stage {
    position: absolute;
    inset: var(--space-2);
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    align-items: center;
    justify-content: end;
    --card-width: 130px;
  }

  .compact {
    --card-width: 100px;
  }

  .high {
    justify-content: start;
  }

  .wheel {
    width: min(340px, 70%, 60vh);
    margin: auto;
    border-radius: 50%;
    box-shadow: var(--shadow-l);
  }

  .face {
    display: grid;
    grid-template-rows: minmax(0, 1fr) auto;
    padding: var(--space-2);
    border: 4px solid #fffaf0;
    border-radius: inherit;
    background: radial-gradient(#2aa0c8, #0c4488);
    color: #fff;
    font-family: var(--font-title);
    line-height: 1.1;
    text-align: center;
  }
</style>
