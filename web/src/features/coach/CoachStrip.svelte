<!-- On a phone, the hint's next step in one row. A touch opens the coach's whole panel. -->
<script lang="ts">
  import type { LiveTable } from '../table/table.svelte';
  import Icon from '../../components/ui/Icon.svelte';
  import { percent } from '../../i18n/figures';
  import { stepSentence } from './steps';

  interface Props {
    table: LiveTable;
    expanded: boolean;
    ontoggle: () => void;
  }

  let { table, expanded, ontoggle }: Props = $props();

  const { t, coach } = $derived(table);
  const step = $derived(coach.steps.at(coach.done));
  const next = $derived(table.choices.find(({ text }) => text === step?.text));
  const chance = $derived(coach.hint?.plans[coach.chosen].win_chance ?? null);
  const line = $derived.by(() => {
    if (coach.trouble) return table.refusal(coach.trouble);
    if (step) return stepSentence(table, step);
    if (!coach.hinting) return t('coach-risks');
    return t(coach.isDue ? 'coach-thinking' : 'coach-waiting');
  });
</script>

<div class="strip" role="group" aria-label={t('coach')} data-coach-strip>
  <button class="summary" aria-expanded={expanded} data-control="coach-sheet" onclick={ontoggle}>
    {#if chance !== null}
      <strong>{percent(chance)}<span class="unseen"> {t('coach-chance')}</span></strong>
    {/if}
    <span class="step" data-next-step={step?.text}>{line}</span>
    <Icon name={expanded ? 'down' : 'up'} size={16} />
  </button>
  {#if next}
    <button
      class="button primary"
      data-control="follow"
      onclick={({ currentTarget }) => table.ready && table.picker.choose(next, currentTarget)}
    >
      {t('coach-follow', { number: coach.done + 1 })}
    </button>
  {/if}
</div>

<style>
  .strip,
  .summary {
    display: flex;
    gap: 6px;
    min-width: 0;
  }

  .summary {
    flex: 1;
    align-items: center;
    height: var(--target);
    padding: 0 6px 0 var(--space-2);
    border-radius: 12px;
    background: color-mix(in srgb, var(--advice) 16%, var(--paper));
    text-align: left;
  }

  strong {
    font: 700 var(--text-m) / 1 var(--font-title);
    white-space: nowrap;
  }

  .step {
    display: -webkit-box;
    flex: 1;
    overflow: hidden;
    font-size: var(--text-xs);
    font-weight: 700;
    line-height: 1.12;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }

  .primary {
    padding: 0 var(--space-2);
    font-size: var(--text-s);
    white-space: nowrap;
  }
</style>
