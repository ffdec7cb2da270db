<!-- What the coach makes of the decision on show, and of the whole game. -->
<script lang="ts">
  import Aside from '../coach/Aside.svelte';
  import { points } from '../../i18n/figures';
  import Reasons from '../coach/Reasons.svelte';
  import Steps from '../coach/Steps.svelte';
  import Unwinnable from '../coach/Unwinnable.svelte';
  import { momentTitle } from './moment';
  import type { Replay } from './replay.svelte';
  import GradeLine from './GradeLine.svelte';
  import Rollouts from '../coach/Rollouts.svelte';
  import { href } from '../../lib/router.svelte';
  import { againstBetter, textsOf } from '../coach/rollouts';

  let { replay }: { replay: Replay } = $props();

  const { table, review, decision } = $derived(replay);
  const { t } = $derived(table);
  const isTeam = $derived(table.box.info.cooperative);
  const isMeasured = $derived(review?.decisions.every(({ win_chance }) => win_chance !== null));

  const retryPath = $derived(`/retry/${table.view.id}#${replay.seat}-${replay.place}`);
  const total = (part: 'cost' | 'luck') =>
    review?.decisions.reduce((sum, each) => sum + (each[part] ?? 0), 0) ?? 0;
</script>

{#snippet account(cost: number, luck: number)}
  <p class="account">
    <span class={{ cost: Math.round(100 * cost) > 0 }}>
      {t('review-decisions', { change: points(-cost) })}
    </span>
    <span>{t(isTeam ? 'review-luck' : 'review-luck-and-rivals', { change: points(luck) })}</span>
  </p>
{/snippet}

{#if review?.decisions.length}
  <Aside label={t('review')} compact={table.compact} brief>
    <h3 class={table.compact ? 'unseen' : 'caption'}>{t('review-costliest')}</h3>
    <div class="mistakes">
      {#each review.costliest as place (place)}
        {const { turn, cost } = $derived(review.decisions[place])}
        <button
          class="button"
          aria-pressed={place === replay.place}
          data-mistake
          onclick={() => replay.show(place)}
        >
          {cost === null
            ? t('turn-number', { turn })
            : t('review-mistake', { turn, change: points(-cost) })}
        </button>
      {:else}
        <p>{t('review-flawless')}</p>
      {/each}
    </div>

    {#if decision}
      <h2>{momentTitle(decision)}</h2>
      {#if decision.cost !== null && decision.luck !== null}
        {@render account(decision.cost, decision.luck)}
      {/if}
      {#if decision.unwinnable}
        <Unwinnable
          {table}
          title={t(decision.better.length ? 'review-thrown' : 'coach-unwinnable')}
          why={decision.unwinnable}
        />
      {/if}
      <h3 class="caption">{t('review-played')}</h3>
      <Steps {table} steps={decision.played} plain={replay.isAnswered} />
      {#if decision.better.length && !replay.isAnswered}
        <div class="mistakes">
          <a class="button primary" href={href(retryPath)} data-control="try-again">
            {t('try-again')}
          </a>
          <button class="button" data-control="show-answer" onclick={() => replay.showAnswer()}>
            {t('show-answer')}
          </button>
        </div>
      {:else if decision.better.length}
        <h3 class="caption">{t('review-better')}</h3>
        <div data-better><Steps {table} steps={decision.better} /></div>
        <Reasons {table} reasons={decision.reasons} />
        <Rollouts
          {table}
          {...againstBetter(decision.index, textsOf(decision.played), decision.better)}
        />
      {/if}
    {:else}
      <h2>{t('review-end')}</h2>
    {/if}

    <hr />
    <h3 class="caption">{t('review-whole')}</h3>
    {#if isMeasured}
      {@render account(total('cost'), total('luck'))}
      {#each review.grades as grade, seat (seat)}
        {#if grade}<GradeLine name={table.players[seat].name} {grade} />{/if}
      {/each}
    {:else}
      <p data-unmeasured>{t('coach-unmeasured')}</p>
    {/if}
    {#if !isTeam}
      <select class="field" aria-label={t('review-seat')} bind:value={replay.seat}>
        {#each table.players as { name }, seat (seat)}<option value={seat}>{name}</option>{/each}
      </select>
    {/if}
  </Aside>
{/if}

<style>
  h2 {
    font-size: 1.1rem;
  }

  hr {
    width: 100%;
    margin: 0;
    border: 0;
    border-top: 1px solid var(--line);
  }

  .account {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-3);
    color: var(--accent);
    font-weight: 800;
  }

  .cost {
    color: var(--danger);
  }

  .mistakes {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: var(--space-1);
  }

  .button {
    padding: 0 var(--space-1);
    font-size: var(--text-xs);
  }
</style>
