<!-- A page that can't be shown, and the ways out. -->
<script lang="ts">
  import { fileHref, href } from '../../lib/router.svelte';
  import type { Message } from '../../transport/types';
  import { commonWords, t } from '../../i18n/messages';
  import Seascape from './Seascape.svelte';

  let { trouble }: { trouble: Message } = $props();
</script>

<svelte:head><title>{t('adrift')} · Rescapés</title></svelte:head>

<main>
  <Seascape />
  <div class="panel">
    <img src={fileHref('buoy.svg')} width="88" height="88" alt="" />
    <h1>{t('adrift')}</h1>
    <p role="alert">{commonWords.error(trouble)}</p>
    <div class="ways">
      <button class="button" onclick={() => location.reload()}>{t('button-retry')}</button>
      <a class="button primary" href={href('/')}>{t('to-shelf')}</a>
    </div>
  </div>
</main>

<style>
  main {
    display: grid;
    place-items: center;
    min-height: 100dvh;
    padding: var(--space-4);
  }

  .panel {
    display: grid;
    gap: var(--space-4);
    justify-items: center;
    max-width: 440px;
    padding: var(--space-6) var(--space-5);
    border-radius: var(--radius-l);
    text-align: center;
  }

  .ways {
    display: flex;
    gap: var(--space-2);
  }
</style>
