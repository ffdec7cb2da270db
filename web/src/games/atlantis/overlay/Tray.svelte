<!-- Beside the board: a cell's pieces, and help with placing the pawns. -->
<script lang="ts">
  import { closeUpOf } from '../closeUp.svelte';
  import { piecesOf } from '../pieces';
  import type { Atlantis } from '../scene';
  import CloseUp from './CloseUp.svelte';
  import Placing from './Placing.svelte';

  const { table }: { table: Atlantis } = $props();

  const { scene, picker } = $derived(table);
  const choosing = $derived([...picker.lit].some((id) => id.startsWith('pawn:')));
  const examined = $derived(picker.picked.length ? null : closeUpOf(table));
  // The pawns of a sinking hex are shown large unasked, while one of them must be chosen.
  const shown = $derived(examined ?? (choosing ? scene.sinking : null));
  // Nobody would guess that a pawn's own cell is a place to go.
  const home = $derived(piecesOf(scene).find(({ pick }) => pick === picker.picked[0])?.cell);
  const onTheSpot = $derived(home && picker.verbs(`cell:${home}`).at(0));
</script>

{#if shown}<CloseUp {table} cell={shown} closable={examined !== null} />{/if}
{#if onTheSpot}<p role="status">{table.t(`own-cell-${onTheSpot}`)}</p>{/if}
{#if scene.phase === 'placing'}<Placing {table} />{/if}

<style>
  p {
    display: grid;
    place-content: center;
    min-height: 51px;
    padding: 0 var(--space-3);
    border-radius: var(--radius-m);
    background: var(--paper-sunk);
    font-size: var(--text-s);
    font-weight: 700;
    line-height: 1.2;
    text-align: center;
  }
</style>
