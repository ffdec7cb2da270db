<script lang="ts">
  import Card from '../../components/ui/Card.svelte';
  import { percent } from '../../i18n/figures';
  import { href } from '../../lib/router.svelte';
  import Reasons from '../coach/Reasons.svelte';
  import Rollouts from '../coach/Rollouts.svelte';
  import { againstBetter } from '../coach/rollouts';
  import Steps from '../coach/Steps.svelte';
  import { sharedLink } from '../multiplayer/links';
  import ShareButton from '../multiplayer/ShareButton.svelte';
  import TablePage from '../table/TablePage.svelte';
  import type { Exercise } from './exercise.svelte';
  import { ratingIn } from './puzzles';

  let { exercise }: { exercise: Exercise } = $props();

  const { table, verdict, task, plan } = $derived(exercise);
  const { t, box } = $derived(table);
  const { id, goal, proof = {}, theme, rating } = $derived(task.problem);
  const explanation = $derived(
    t(`proof-${goal?.kind ?? 'better'}`, {
      risk: percent(proof.risk ?? 0),
      games: proof.games ?? 0,
      rate: percent(proof.win_rate ?? 0),
      rival: percent(proof.rival_rate ?? 0),
    }),
  );
  const cost = $derived(Math.round(100 * (verdict?.cost ?? 0)));
</script>

<svelte:head><title>{exercise.mark} · {t('title')} · Rescapés</title></svelte:head>

<TablePage {table} />

{#if verdict && !table.frame}
  <Card
    name={verdict.right ? 'right' : 'wrong'}
    title={t(verdict.right ? 'exercise-right' : 'exercise-wrong')}
    onclose={() => exercise.tryAgain()}
  >
    {#if !verdict.right}
      <p data-cost={cost}>
        {#if goal}{t(`missed-${goal.kind}`, { risk: percent(verdict.risk ?? 0) })}{/if}
        {#if cost || !goal}{t(cost ? 'teach-cost' : 'missed-better', { count: cost })}{/if}
      </p>
    {/if}
    {#if verdict.right || plan}
      <h3 class="caption">{t('exercise-solution')}{theme ? ` · ${t(`theme-${theme}`)}` : ''}</h3>
      <div data-solution><Steps {table} steps={verdict.better} /></div>
      {#if goal || verdict.right}<p data-explanation>{explanation}</p>{/if}
      {#if !verdict.right}
        {#if goal?.kind !== 'win'}<Reasons {table} reasons={verdict.reasons} />{/if}
        <Rollouts {table} {...againstBetter(verdict.at, verdict.played, verdict.better)} />
      {/if}
    {/if}
    {#if task.kind === 'puzzle'}
      <p class="note">
        {t('exercise-ratings', { rating: String(rating), own: String(ratingIn(box.info.name)) })}
      </p>
    {/if}
    {#snippet answers()}
      <a class="button" href={href('/school')}>{t('school')}</a>
      {#if task.kind === 'puzzle'}
        <ShareButton
          link={sharedLink(`/puzzle/${id}`, box.address)}
          title={t('exercise-share')}
          hint={t('exercise-share.hint')}
        />
      {/if}
      {#if !verdict.right && !plan}
        <button
          class="button"
          data-control="show-answer"
          onclick={() => (exercise.plan = verdict.better)}
        >
          {t('show-answer')}
        </button>
      {:else}
        <a
          class={['button', { primary: verdict.right }]}
          href={href(task.next())}
          data-control="go-on"
        >
          {t(`exercise-${task.kind}.next`)}
        </a>
      {/if}
      {#if !verdict.right}
        <button class="button primary" data-control="try-again" onclick={() => exercise.tryAgain()}>
          {t('try-again')}
        </button>
      {/if}
    {/snippet}
  </Card>
{/if}
