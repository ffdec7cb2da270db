<!-- On a phone, where nobody has a hand to show: everybody's score. -->
<script lang="ts">
  import { PEOPLES } from './art/peoples';
  import Token from './art/Token.svelte';
  import type { Atlantis } from './scene';

  const { table, seat: deciding }: { table: Atlantis; seat: string } = $props();
</script>

<div class="scores">
  {#each table.players as { seat, name } (seat)}
    <div class={['score', { deciding: seat === deciding }]} style:--colour={PEOPLES[seat].colour}>
      <div class="token"><Token {seat} /></div>
      <span>{name}</span>
      <b>{table.t('score', { saved: table.scene.scores[seat] })}</b>
    </div>
  {/each}
</div>

<style>
  .scores {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: var(--space-1);
  }

  .score {
    padding: 3px 2px;
    border-radius: var(--radius-s);
    background: var(--paper);
    color: var(--ink);
    font-size: var(--text-xs);
    line-height: 1.2;
    text-align: center;
    white-space: nowrap;
  }

  .deciding {
    box-shadow: inset 0 0 0 2px var(--colour);
  }

  .token {
    height: 34px;
  }

  span {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
  }
</style>
