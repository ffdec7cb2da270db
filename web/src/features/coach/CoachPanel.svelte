<!-- The hint in words, and the key to the risks. -->
<script lang="ts">
  import type { LiveTable } from '../table/table.svelte';
  import type { RolloutProgress } from '../../transport/types';
  import Aside from './Aside.svelte';
  import CoachButtons from './CoachButtons.svelte';
  import { odds, percent } from '../../i18n/figures';
  import Reasons from './Reasons.svelte';
  import Steps from './Steps.svelte';
  import Unwinnable from './Unwinnable.svelte';
  import Rollouts from './Rollouts.svelte';
  import { THRESHOLDS } from './teacher.svelte';
  import { GAMES, GAMES_FOR_A_CHANCE, textsOf } from './rollouts';

  let { table }: { table: LiveTable } = $props();

  const { t, coach } = $derived(table);
  const { hint, risks } = $derived(coach);
  let progress = $state.raw<RolloutProgress>();
  const playedOut = $derived(progress?.results[coach.chosen]);
  const next = $derived(table.choices.find(({ text }) => text === coach.steps[coach.done]?.text));
  const placed = $derived(
    risks?.kinds.filter((kind) => risks.risks.some((risk) => risk.place && risk.kind === kind)),
  );
</script>

{#snippet follow()}
  {#if next}
    <button
      class="button primary"
      data-control="follow"
      onclick={({ currentTarget }) => table.ready && table.picker.choose(next, currentTarget)}
    >
      {t('coach-follow', { number: coach.done + 1 })}
    </button>
  {/if}
{/snippet}

{#snippet key()}
  {#if risks}
    <h3 class={table.compact ? 'unseen' : 'caption'}>{t('coach-risks')}</h3>
    <ul class="key" data-risk-key>
      {#each placed ?? [] as kind (kind)}
        <li>
          <span class={['risk-badge', { grave: kind === risks.kinds[0] }]} aria-hidden="true">
            %
          </span>
          {t(`risk-${kind}`)}
        </li>
      {/each}
      {#each risks.risks.filter(({ place }) => !place) as { kind, chance } (kind)}
        <li><b>{odds(chance, risks.exact)}</b> {t(`risk-${kind}`)}</li>
      {/each}
    </ul>
    <p class="method">
      {t(!risks.risks.length ? 'coach-no-risk' : risks.exact ? 'coach-exact' : 'coach-sampled')}
    </p>
  {:else if coach.warning && !coach.hinting && !coach.trouble}
    <p role="status">{t('coach-thinking')}</p>
  {/if}
{/snippet}

<Aside label={t('coach')} compact={table.compact}>
  <div class="switches">
    <CoachButtons {table} />
  </div>
  {#if coach.trouble}
    <p class="trouble" role="alert">{table.refusal(coach.trouble)}</p>
  {/if}
  <!-- Under the hint, a phone would hide what the board's figures mean. -->
  {#if table.compact}{@render key()}{/if}
  {#if hint}
    {const { win_chance: chance, reasons, drawbacks } = $derived(hint.plans[coach.chosen])}
    {#if hint.unwinnable}
      <Unwinnable {table} title={t('coach-unwinnable')} why={hint.unwinnable} />
    {:else if chance === null && playedOut}
      {const [low, high] = $derived(playedOut.interval.map((end) => percent(end)))}
      <p class="chance" data-played-out>
        <strong>{percent(playedOut.win_rate)}</strong>
        {t('coach-played-out.won', { low, high })}
      </p>
    {:else if chance === null}
      <p class="method" data-unmeasured>{t('coach-played-out')}</p>
    {:else}
      <p class="chance" data-chance><strong>{percent(chance)}</strong> {t('coach-chance')}</p>
    {/if}
    <Steps {table} steps={coach.steps} done={coach.done} />
    {#if !table.compact}{@render follow()}{/if}
    <Reasons {table} {reasons} {drawbacks} />
    {#if hint.plans.length > 1 && !coach.done}
      <div class="plans">
        {#each hint.plans as { win_chance }, index (index)}
          <button
            class="button"
            aria-pressed={index === coach.chosen}
            data-plan={index}
            onclick={() => coach.choose(index)}
          >
            <span>{t(index ? 'coach-other' : 'coach-best', { number: index + 1 })}</span>
            {#if win_chance !== null}<span>{percent(win_chance)}</span>{/if}
          </button>
        {/each}
      </div>
    {/if}
    {#if !coach.done && !hint.unwinnable}
      <Rollouts
        {table}
        bind:progress
        plans={hint.plans.map(({ moves }) => textsOf(moves))}
        labels={hint.plans.map((_, n) => t(n ? 'coach-other' : 'coach-best', { number: n + 1 }))}
        unasked={location.hash === '#rollout' ? GAMES : chance === null ? GAMES_FOR_A_CHANCE : 0}
      />
    {/if}
  {:else if coach.hinting && !coach.trouble}
    <p role="status">{t(coach.isDue ? 'coach-thinking' : 'coach-waiting')}</p>
  {/if}
  {#if !table.compact}{@render key()}{/if}
  <select
    class="field"
    name="teaching"
    aria-label={t('teach')}
    bind:value={table.teacher.threshold}
  >
    <option value={0}>{t('teach-off')}</option>
    {#each THRESHOLDS as count (count)}<option value={count}>
        {t('teach-on', { count })}
      </option>{/each}
  </select>
</Aside>

<style>
  .switches {
    display: grid;
    grid-auto-flow: column;
    gap: var(--space-2);
  }

  .chance {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    font-weight: 700;
    line-height: 1.15;
  }

  strong {
    color: var(--accent);
    font: 700 var(--text-xl) / 1 var(--font-title);
    white-space: nowrap;
  }

  .plans {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: var(--space-1);
  }

  .plans .button {
    flex-direction: column;
    gap: 0;
    padding: 0;
    font-size: var(--text-xs);
  }

  .key {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-3);
  }

  .key .risk-badge {
    margin-right: var(--space-1);
  }

  .method {
    color: var(--ink-soft);
    font-size: var(--text-xs);
  }

  .trouble {
    color: var(--danger);
    font-weight: 700;
  }
</style>
