<script lang="ts">
  import type { Score } from '../../transport/types';
  import { t } from '../../i18n/messages';

  let { score, who }: { score: Score; who: 'challenger' | 'you' } = $props();

  const { name, won, turns, points } = $derived(score);
</script>

<p data-score={who}>
  <strong>{(who === 'challenger' && name) || t(`score-${who}`)}</strong>
  <span class={{ won }}>{t(won ? 'score-won' : 'score-lost', { turns })}</span>
  {#if typeof points === 'number'}<span>{t('score-points', { points })}</span>{/if}
</p>

<style>
  p {
    display: grid;
    padding: var(--space-2);
    border-radius: var(--radius-m);
    background: color-mix(in srgb, var(--accent) 12%, transparent);
    font-size: var(--text-s);
    text-align: center;
    overflow-wrap: anywhere;
  }

  .won {
    font-weight: 700;
  }
</style>
