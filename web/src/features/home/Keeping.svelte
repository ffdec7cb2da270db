<!-- On the static site, the games are in this browser alone: how to keep them. -->
<script lang="ts">
  import EngineProgress from '../../components/ui/EngineProgress.svelte';
  import Icon from '../../components/ui/Icon.svelte';
  import { t } from '../../i18n/messages';
  import { loading } from '../../transport/loading.svelte';
  import Backup from './Backup.svelte';

  let { onrestore }: { onrestore: () => void } = $props();

  // Safari erases a site's storage after seven days without a visit, unless it is installed.
  const isAtRisk =
    navigator.vendor.includes('Apple') && !matchMedia('(display-mode: standalone)').matches;
</script>

<section class="panel" aria-label={t('site-keeping')} data-keeping>
  <EngineProgress />
  {#if loading.isKept}<p data-offline><Icon name="tick" size={16} />{t('site-offline')}</p>{/if}
  <p class={{ warning: isAtRisk }}>{t(isAtRisk ? 'site-keeping.safari' : 'site-keeping.hint')}</p>
  <Backup {onrestore} />
</section>

<style>
  section {
    display: grid;
    gap: var(--space-2);
    max-width: 640px;
    margin-inline: auto;
    padding: var(--space-3) var(--space-4);
    font-size: var(--text-s);
    text-align: center;
  }

  [data-offline] {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    align-items: center;
    justify-content: center;
    font-weight: 700;
  }

  .warning {
    color: var(--danger);
    font-weight: 700;
  }
</style>
