<script lang="ts">
  import Card from '../../components/ui/Card.svelte';
  import { capital } from '../../i18n/messages';
  import type { LiveTable } from '../table/table.svelte';
  import Rollouts from './Rollouts.svelte';
  import { againstBetter } from './rollouts';

  let { table }: { table: LiveTable } = $props();

  const { t, teacher } = $derived(table);
  const verdict = $derived(teacher.stopped?.verdict);
  const trouble = $derived(teacher.stopped?.trouble);
  const why = $derived(verdict?.reasons[0]);
</script>

{#if teacher.stopped}
  <Card name="teacher" title={t('teach-stop')} onclose={() => (teacher.stopped = undefined)}>
    {#if verdict}
      <p>{t('teach-cost', { count: Math.round(100 * (verdict.cost ?? 0)) })}</p>
      {#if why}
        <p data-why>{t('teach-why')} {capital(t(`because-${why.code}`, why.args))}</p>
      {/if}
      <Rollouts {table} {...againstBetter(verdict.at, verdict.played, verdict.better)} />
    {:else if trouble}
      <p role="alert">{table.refusal(trouble)}</p>
    {/if}
    {#snippet answers()}
      <button class="button" data-control="play-anyway" onclick={() => teacher.playAnyway()}>
        {t('teach-anyway')}
      </button>
      <button class="button primary" data-control="try-again" onclick={() => teacher.tryAgain()}>
        {t('try-again')}
      </button>
    {/snippet}
  </Card>
{/if}
