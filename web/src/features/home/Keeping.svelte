<!-- On the static site, the games are in this browser alone: how to keep them. -->
<script lang="ts">
  import EngineProgress from '../../components/ui/EngineProgress.svelte';
  import Icon from '../../components/ui/Icon.svelte';
  import { commonWords, t } from '../../i18n/messages';
  import { loading } from '../../transport/loading.svelte';
  import { explain } from '../../transport/refusals';
  import type { Message } from '../../transport/types';
  import { restoreShelf, saveShelf } from './backup';

  let { onrestore }: { onrestore: () => void } = $props();

  // Safari erases a site's storage after seven days without a visit, unless it is installed.
  const isAtRisk =
    navigator.vendor.includes('Apple') && !matchMedia('(display-mode: standalone)').matches;

  let input: HTMLInputElement;
  let restored = $state<number>();
  let trouble = $state.raw<Message>();

  async function attempt(work: () => Promise<void>) {
    [restored, trouble] = [undefined, undefined];
    await work().catch((error) => (trouble = explain(error)));
  }

  async function restore() {
    const file = input.files?.[0];
    input.value = '';
    if (!file) return;
    restored = await restoreShelf(file);
    onrestore();
  }
</script>

<section class="panel" aria-label={t('site-keeping')} data-keeping>
  <EngineProgress />
  {#if loading.isKept}<p data-offline><Icon name="tick" size={16} />{t('site-offline')}</p>{/if}
  <p class={{ warning: isAtRisk }}>{t(isAtRisk ? 'site-keeping.safari' : 'site-keeping.hint')}</p>
  <div>
    <button class="button" data-control="save-shelf" onclick={() => attempt(saveShelf)}>
      <Icon name="download" />{t('site-save')}
    </button>
    <button class="button" data-control="restore-shelf" onclick={() => input.click()}>
      <Icon name="folder" />{t('site-restore')}
    </button>
  </div>
  <input type="file" hidden bind:this={input} onchange={() => attempt(restore)} />
  {#if restored !== undefined}<p role="status">{t('site-restored', { count: restored })}</p>{/if}
  {#if trouble}<p class="warning" role="alert">{commonWords.error(trouble)}</p>{/if}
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

  div,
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
