<script lang="ts">
  import Icon from '../ui/Icon.svelte';
  import Seascape from '../ui/Seascape.svelte';
  import SettingsButton from '../ui/SettingsButton.svelte';
  import { t } from '../words';
  import type { Book } from './library';
  import Rulebook from './Rulebook.svelte';

  let { book }: { book: Book } = $props();

  const { info, words } = $derived(book.box);
</script>

<svelte:head><title>{t('rules.title', { title: words.t('title') })} · Rescapés</title></svelte:head>

<div class="page">
  <Seascape />
  <header>
    <a class="button" href="/"><Icon name="back" />{t('to-shelf')}</a>
    <SettingsButton />
  </header>
  <main class="panel">
    <Rulebook {book} />
    <div class="next">
      <a class="button large" href="/learn/{info.name}"><Icon name="bulb" />{t('learn')}</a>
      <a class="button large primary" href="/new/{info.name}">
        {t('box-play')}<Icon name="next" />
      </a>
    </div>
  </main>
</div>

<style>
  .page {
    display: grid;
    grid-template-columns: minmax(0, 1080px);
    gap: var(--space-4);
    justify-content: center;
    padding: var(--space-4) var(--space-2) var(--space-6);
  }

  header {
    display: flex;
    justify-content: space-between;
  }

  main {
    border-radius: var(--radius-l);
  }

  .next {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3);
    justify-content: center;
    padding: var(--space-4) var(--space-4) var(--space-6);
  }
</style>
