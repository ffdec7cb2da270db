<script lang="ts">
  import Reveal from '../../../pieces/Reveal.svelte';
  import Spinner from '../art/Spinner.svelte';
  import SymbolArt from '../art/SymbolArt.svelte';
  import TerrainArt from '../art/TerrainArt.svelte';
  import { closeUpOf } from '../closeUp.svelte';
  import { aboutSymbol, piecesOf } from '../pieces';
  import type { Atlantis, Terrain } from '../scene';
  import CloseUp from './CloseUp.svelte';
  import Placing from './Placing.svelte';

  const { table }: { table: Atlantis } = $props();

  const { frame, scene, picker, components } = $derived(table);
  const choosing = $derived([...picker.lit].some((id) => id.startsWith('pawn:')));
  const examined = $derived(picker.picked.length ? null : closeUpOf(table));
  // The pawns of a sinking hex are shown large unasked, while one of them must be chosen.
  const shown = $derived(examined ?? (choosing ? scene.sinking : null));
  // Nobody would guess that a pawn's own cell is a place to go.
  const home = $derived(piecesOf(scene).find(({ pick }) => pick === picker.picked[0])?.cell);
  const onTheSpot = $derived(home && picker.verbs(`cell:${home}`).at(0));
  const subject = $derived(frame ? frame.args.cell : (shown ?? home));
  // Keeps away from the cell that it speaks of.
  const high = $derived(components.cells.some(({ id, r }) => id === subject && r > 0));
</script>

<div class={['stage', { high, compact: table.compact }]}>
  {#key frame}
    {#if frame?.code === 'spun'}
      <div class="wheel">
        <Spinner sectors={components.spinner} result={String(frame.args.result)} spinning />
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
  {#if shown}
    <CloseUp {table} cell={shown} closable={examined !== null} />
  {/if}
  {#if onTheSpot}<p class="panel" role="status">{table.t(`own-cell-${onTheSpot}`)}</p>{/if}
  {#if scene.phase === 'placing'}<Placing {table} />{/if}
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

  p {
    max-width: 60%;
    padding: 6px var(--space-3);
    font-size: var(--text-s);
    font-weight: 700;
    line-height: 1.2;
    text-align: center;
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
