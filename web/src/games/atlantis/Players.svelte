<script lang="ts">
  import Explained from '../../components/Explained.svelte';
  import PlayerPanel from '../../components/PlayerPanel.svelte';
  import { PEOPLES } from './art/peoples';
  import Portrait from './art/Portrait.svelte';
  import Token from './art/Token.svelte';
  import type { Atlantis } from './scene';

  const { table }: { table: Atlantis } = $props();

  const { t, scene } = $derived(table);

  /** What has become of a seat's pawns. */
  function fatesOf(seat: string) {
    const fates = {
      saved: scene.scores[seat],
      dry: scene.pawns[seat]?.length ?? 0,
      swimming: scene.swimmers[seat]?.length ?? 0,
      waiting: scene.to_place[seat],
      lost: scene.lost[seat],
    };
    const row = Object.entries(fates).flatMap(([fate, count]) => Array<string>(count).fill(fate));
    return { ...fates, row };
  }
</script>

{#each table.players as player (player.seat)}
  {const { seat } = $derived(player)}
  {const { saved, dry, swimming, waiting, lost, row } = $derived(fatesOf(seat))}
  {const tally = $derived(
    waiting ? t('tally-waiting', { waiting }) : t('tally', { playing: dry + swimming, lost }),
  )}
  <PlayerPanel
    {player}
    active={seat === scene.active && !scene.outcome}
    colour={PEOPLES[seat].colour}
    role={t(`people-${seat}`)}
    power={tally}
  >
    {#snippet portrait()}<Portrait {seat} />{/snippet}
    {#snippet status()}<b>{t('score', { saved })}</b>{/snippet}
    <Explained {table} text="{t('score', { saved })}. {tally} {t('tally-about')}">
      <div class="row">
        {#each row as fate, index (index)}
          <div class={fate}><Token {seat} swimming={fate === 'swimming'} /></div>
        {/each}
      </div>
    </Explained>
  </PlayerPanel>
{/each}

<style>
  b {
    padding: 2px var(--space-2);
    border-radius: var(--radius-s);
    background: #ffe9a8;
    color: #4a3400;
    font-size: var(--text-s);
    white-space: nowrap;
  }

  .row {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-template-rows: 38px;
    overflow: hidden;
    border-radius: var(--radius-s);
    background: var(--paper-sunk);
  }

  .row div {
    position: relative;
  }

  .saved {
    border-bottom: 4px solid #d9687c;
    background: #ffd0c4;
  }

  .swimming {
    background: #2488bc;
  }

  .waiting,
  .lost > :global(svg) {
    opacity: 0.3;
  }

  .lost::after {
    position: absolute;
    inset: 8px 2px;
    background: linear-gradient(to top left, transparent 45%, var(--ink) 46% 54%, transparent 55%);
    content: '';
  }
</style>
