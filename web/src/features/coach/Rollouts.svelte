<!-- Plays rival plans out on the same deals, and shows their results as they come. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Icon from '../../components/ui/Icon.svelte';
  import { percent, points, signedPoints } from '../../i18n/figures';
  import { explain } from '../../transport/refusals';
  import type { Message, RolloutProgress } from '../../transport/types';
  import type { LiveTable } from '../table/table.svelte';
  import { GAMES, isConfirmed, rollOut } from './rollouts';

  interface Props {
    table: LiveTable;
    plans: string[][];
    labels: string[];
    /** After how many moves and draws. By default, now. */
    at?: number;
    /** Whether to say if the first plan was a mistake. */
    judges?: boolean;
    /** How many games to play without being asked. */
    unasked?: number;
    progress?: RolloutProgress;
  }

  let {
    table,
    plans,
    labels,
    at,
    judges = false,
    unasked = 0,
    progress = $bindable(),
  }: Props = $props();

  const { t } = $derived(table);
  const subject = $derived(JSON.stringify([at, plans]));

  let trouble = $state.raw<Message>();
  let running = $state.raw<object>();

  async function run(games = GAMES) {
    const own = (running = {});
    trouble = undefined;
    try {
      for await (const next of rollOut(table.view.id, { at, plans, games })) {
        if (running !== own) return;
        progress = next;
      }
    } catch (error) {
      if (running === own) trouble = explain(error);
    }
    if (running === own) running = undefined;
  }

  $effect(() => {
    void subject;
    untrack(() => unasked && void run(unasked));
    return () => (running = progress = trouble = undefined);
  });
</script>

<div class="rollouts" data-rollouts={progress?.games}>
  {#if progress}
    {#each progress.results as { win_rate, interval, gap, gap_interval }, index (index)}
      <div class="result">
        <b>{labels[index]}</b>
        <b>{percent(win_rate)}</b>
        <span class="track" aria-hidden="true">
          <i style:left="{100 * interval[0]}%" style:right="{100 * (1 - interval[1])}%"></i>
        </span>
        <small>
          {t('rollout-range', { low: percent(interval[0]), high: percent(interval[1]) })}
        </small>
        <small>
          {gap_interval[0] === gap_interval[1]
            ? t('rollout-best')
            : t('rollout-gap', {
                gap: points(gap),
                low: signedPoints(gap_interval[0]),
                high: signedPoints(gap_interval[1]),
              })}
        </small>
      </div>
    {/each}
    <p class="note">{t('rollout-method', { games: progress.games, most: GAMES })}</p>
    {#if judges && progress.games === GAMES}
      <p role="status">{t(isConfirmed(progress) ? 'rollout-confirmed' : 'rollout-unconfirmed')}</p>
    {/if}
  {/if}
  {#if trouble}<p role="alert">{table.refusal(trouble)}</p>{/if}
  {#if progress?.games !== GAMES}
    <button
      class="button"
      data-control="rollout"
      onclick={() => (running ? (running = undefined) : run())}
    >
      <Icon name={running ? 'pause' : 'dice'} />{t(running ? 'rollout-stop' : 'rollout-start')}
    </button>
  {/if}
</div>

<style>
  .rollouts {
    display: grid;
    gap: var(--space-2);
  }

  .result {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 2px var(--space-2);
    font-size: var(--text-s);
    font-variant-numeric: tabular-nums;
  }

  .result > :nth-child(2),
  .result > :last-child {
    text-align: right;
  }

  small {
    color: var(--ink-soft);
    font-weight: 650;
  }

  .track {
    position: relative;
    grid-column: 1 / -1;
    height: 8px;
    border-radius: 4px;
    background: var(--paper-sunk);
    box-shadow: inset 0 0 0 1px var(--line);
  }

  i {
    position: absolute;
    inset-block: 0;
    min-width: 4px;
    border-radius: 4px;
    background: var(--accent);
  }
</style>
