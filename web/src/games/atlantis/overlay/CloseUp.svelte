<!-- A cell's pieces, large enough to be told apart and touched. -->
<script lang="ts">
  import Icon from '../../../components/ui/Icon.svelte';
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

<section class={[table.compact ? 'compact' : 'panel']} aria-label={title} data-close-up={cell}>
  <header class={{ unseen: table.compact }}>
    <div>
      <h2>{title}</h2>
      {#if closable}<p>{aboutCell(table, cell)}</p>{/if}
    </div>
  </header>
  <div class="pieces">
    {#each pieces as piece (piece.pick)}
      {const name = $derived(nameOf(table, piece) + (piece.count > 1 ? ` × ${piece.count}` : ''))}
      {const about = $derived(closable ? aboutPiece(table, piece) : '')}
      <div
        class="piece"
        {@attach table.pick(
          piece.pick,
          `${name} ${about}`.trim(),
          picker.lit.has(piece.pick) ? undefined : () => about,
        )}
      >
        <div class="picture">
          {#if piece.kind === 'boat' || piece.kind === 'animal'}
            <SymbolArt symbol={piece.family} />
          {:else}
            <Token seat={piece.family} swimming={piece.kind === 'swimmer'} />
          {/if}
        </div>
        <div>
          <b>{name}</b>
          {#if about && !table.compact}<p>{about}</p>{/if}
        </div>
      </div>
    {/each}
  </div>
  {#if closable}
    <button class="button round" aria-label={t('button-close')} onclick={shutCloseUp}>
      <Icon name="close" />
    </button>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
  }

  .panel {
    gap: var(--space-2);
    padding: var(--space-2);
  }

  .compact {
    padding-top: 3px;
  }

  header {
    padding-left: var(--space-1);
  }

  button {
    grid-area: 1 / 2;
    margin-left: var(--space-1);
  }

  h2 {
    font-size: 1.05rem;
  }

  p {
    font-size: var(--text-xs);
    line-height: 1.2;
  }

  .pieces {
    display: grid;
    gap: var(--space-1);
  }

  .panel .pieces {
    grid-column: 1 / -1;
  }

  .compact .pieces {
    grid-template-columns: repeat(auto-fit, minmax(94px, 1fr));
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

  .compact .piece {
    gap: var(--space-1);
    min-height: 48px;
    padding: 0 2px 0 var(--space-1);
    font-size: 0.6875rem;
    line-height: 1.05;
  }

  .compact .picture {
    width: 32px;
    height: 38px;
  }
</style>
