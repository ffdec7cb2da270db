<!-- A cell's pieces, large enough to be told apart and touched. -->
<script lang="ts">
  import Icon from '../../../shell/ui/Icon.svelte';
  import SymbolArt from '../art/SymbolArt.svelte';
  import Token from '../art/Token.svelte';
  import { shutCloseUp } from '../closeUp.svelte';
  import { aboutCell, aboutPiece, contents, nameOf } from '../pieces';
  import { terrainOf, type Atlantis } from '../scene';

  const { table, cell, closable }: { table: Atlantis; cell: string; closable: boolean } = $props();

  const { t, scene, picker } = $derived(table);
  const pieces = $derived(
    contents(scene, cell).sort(
      (a, b) => Number(picker.lit.has(b.pick)) - Number(picker.lit.has(a.pick)),
    ),
  );
  const title = $derived(
    closable ? t('cell-name', { terrain: terrainOf(table, cell), cell }) : t('who-leaves'),
  );
</script>

<svelte:window
  onkeydown={({ key }) => key === 'Escape' && shutCloseUp()}
  onclick={() => picker.picked.length && shutCloseUp()}
/>

<section class={['panel', { closable }]} aria-label={title} data-close-up={cell}>
  <header>
    <div>
      <h2>{title}</h2>
      {#if closable}<p>{aboutCell(table, cell)}</p>{/if}
    </div>
    {#if closable}
      <button class="button round" aria-label={t('button-close')} onclick={shutCloseUp}>
        <Icon name="close" />
      </button>
    {/if}
  </header>
  <div class="pieces">
    {#each pieces as piece (piece.pick)}
      {const name = $derived(nameOf(table, piece) + (piece.count > 1 ? ` × ${piece.count}` : ''))}
      {const about = $derived(closable ? aboutPiece(table, piece) : '')}
      <div class="piece" {@attach table.pick(piece.pick, `${name} ${about}`.trim())}>
        <div class="picture">
          {#if piece.kind === 'boat' || piece.kind === 'animal'}
            <SymbolArt symbol={piece.family} />
          {:else}
            <Token seat={piece.family} swimming={piece.kind === 'swimmer'} />
          {/if}
        </div>
        <div>
          <b>{name}</b>
          {#if about}<p>{about}</p>{/if}
        </div>
      </div>
    {/each}
  </div>
</section>

<style>
  section {
    z-index: 1;
    display: grid;
    grid-template-rows: auto minmax(0, 1fr);
    gap: var(--space-2);
    max-width: min(100%, 400px);
    max-height: 100%;
    padding: var(--space-2);
    pointer-events: auto;
  }

  header {
    display: flex;
    gap: var(--space-2);
    justify-content: space-between;
    padding-left: var(--space-1);
  }

  h2 {
    font-size: 1.05rem;
  }

  p {
    font-size: var(--text-xs);
    line-height: 1.2;
  }

  .pieces {
    display: flex;
    gap: 6px;
    overflow-y: auto;
  }

  .closable .pieces {
    flex-direction: column;
  }

  .piece {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    padding: var(--space-1) var(--space-2) var(--space-1) var(--space-1);
    border-radius: 10px;
    outline-offset: -3px;
    background: var(--paper-sunk);
    font-size: var(--text-s);
    line-height: 1.2;
    cursor: pointer;
  }

  .piece:global([data-lit]) {
    background: light-dark(#ffe7a4, #4c4018);
    box-shadow: inset 0 0 0 2px var(--lit-deep);
  }

  .picture {
    flex: none;
    width: var(--target);
    height: var(--target);
    border-radius: var(--radius-s);
    background: #2488bc;
  }
</style>
