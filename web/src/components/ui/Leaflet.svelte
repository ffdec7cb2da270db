<!-- A page to read, with the way back to the shelf. -->
<script lang="ts">
  import { href } from '../../lib/router.svelte';
  import type { Snippet } from 'svelte';
  import { t } from '../../i18n/messages';
  import Icon from './Icon.svelte';
  import Seascape from './Seascape.svelte';
  import SettingsButton from './SettingsButton.svelte';

  let { title, width, children }: { title: string; width: number; children: Snippet } = $props();
</script>

<svelte:head><title>{title} · Rescapés</title></svelte:head>

<div style:grid-template-columns="minmax(0, {width}px)">
  <Seascape />
  <header>
    <a class="button" href={href('/')}><Icon name="back" />{t('to-shelf')}</a>
    <SettingsButton />
  </header>
  <main class="panel">{@render children()}</main>
</div>

<style>
  div {
    display: grid;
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
</style>
