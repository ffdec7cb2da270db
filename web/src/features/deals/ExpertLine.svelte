<script lang="ts">
  import type { ExpertResult } from '../../transport/types';
  import { t } from '../../i18n/messages';

  let { expert }: { expert: Promise<ExpertResult | null> } = $props();
</script>

<p role="status" data-expert>
  {#await expert}
    {t('deal-expert-playing')}
  {:then result}
    {#if result}
      {t(result.won ? 'deal-expert-won' : 'deal-expert-lost', { turns: result.turns })}
    {/if}
  {/await}
</p>

<style>
  p {
    color: var(--ink-soft);
    font-size: var(--text-s);
    font-weight: 700;
    text-align: center;
  }
</style>
