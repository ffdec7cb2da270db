<!-- On a phone, where nobody has a hand to show: everybody's score. -->
<script lang="ts">
  import { PEOPLES } from './art/peoples';
  import Token from './art/Token.svelte';
  import type { Atlantis } from './scene';

  const { table, seat: deciding }: { table: Atlantis; seat: string; slim?: boolean } = $props();
</script>

<div class="scores">
  {#each table.players as { seat, name } (seat)}
    <div class={['score', { deciding: seat === deciding }]} style:--colour={PEOPLES[seat].colour}>
      <div class="token"><Token {seat} /></div>
      <b aria-hidden="true">{table.scene.scores[seat]}</b>
      <span>{name}</span>
      <span class="unseen">{table.t('score', { saved: table.scene.scores[seat] })}</span>
    </div>
  {/each}
</div>

<style>
  .scores {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 3px;
    padding-top: 3px;
  }

  .score {
    display: grid;
    grid-template: 30px auto / 1fr 1fr;
    align-items: center;
    height: 48px;
    padding: 2px;
    border-radius: var(--radius-s);
    background: var(--paper-sunk);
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
    justify-self: end;
    width: 26px;
    height: 30px;
  }

  b {
    justify-self: start;
    padding-left: 2px;
    font-size: var(--text-l);
  }

  span {
    grid-column: 1 / -1;
    overflow: hidden;
    text-overflow: ellipsis;
  }
</style>
