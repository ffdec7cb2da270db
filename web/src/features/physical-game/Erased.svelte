<!-- After going back to a wrong entry: the offer to keep what followed it. -->
<script lang="ts">
  import type { Erased } from '../../transport/types';
  import type { LiveTable } from '../table/table.svelte';
  import Icon from '../../components/ui/Icon.svelte';
  import { sentence } from './instructions';

  let { table, erased }: { table: LiveTable; erased: Erased } = $props();

  const { t } = $derived(table);
  const { wrong, count } = $derived(erased);
  const choice = $derived(wrong ? 'skip' : 'keep');
</script>

<div class={['erased', { compact: table.compact }]} data-erased>
  <p role="status">
    {#if wrong}
      {t('erased-wrong')} <s>{sentence(table, wrong) ?? t('erased-move')}</s>
    {:else}
      {t('erased-count', { count })}
    {/if}
  </p>
  <button
    class={['button', { primary: !wrong }]}
    data-control={choice}
    onclick={() => table.sortErased(choice)}
  >
    {t(`erased-${choice}`)}
  </button>
  <button
    class="button round"
    aria-label={t('erased-forget')}
    title={t('erased-forget')}
    data-control="forget"
    onclick={() => table.sortErased('forget')}
  >
    <Icon name="bin" />
  </button>
</div>

<style>
  .erased {
    display: flex;
    flex-basis: 100%;
    gap: var(--space-2);
    align-items: center;
    padding-bottom: 6px;
    border-bottom: 1px solid var(--line);
    font-size: 0.9375rem;
    font-weight: 700;
    line-height: 1.2;
  }

  .compact {
    flex-basis: auto;
    font-size: 0.8125rem;
  }

  p {
    flex: 1;
    overflow-wrap: anywhere;
  }

  s {
    color: var(--danger);
  }

  .button:not(.round) {
    flex: none;
    padding: 0 var(--space-3);
    font-size: var(--text-s);
  }
</style>
