<script lang="ts">
  import { t } from '../../i18n/messages';
  import { loading } from '../../transport/loading.svelte';
</script>

{#if !loading.isDone}
  <label data-loading>{t('site-loading')}<progress value={loading.share}></progress></label>
{/if}

<style>
  label {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    align-items: center;
    justify-content: center;
    font-size: var(--text-s);
    font-weight: 700;
  }

  progress {
    accent-color: var(--accent);
  }
</style>
