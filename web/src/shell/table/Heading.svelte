<script lang="ts">
  import PeopleButton from '../company/PeopleButton.svelte';
  import Icon from '../ui/Icon.svelte';
  import SettingsButton from '../ui/SettingsButton.svelte';
  import Download from './Download.svelte';
  import GoalCard from './GoalCard.svelte';
  import type { LiveTable } from './table.svelte';

  let { table, reviewing }: { table: LiveTable; reviewing: boolean } = $props();
</script>

<header class="panel">
  <a class="button round" href="/" aria-label={table.t('to-shelf')} title={table.t('to-shelf')}>
    <Icon name="home" />
  </a>
  <div>
    <h1 class={{ compact: table.compact }}>{table.t('title')}</h1>
    <p>
      {table.scene.turn ? table.t('turn-number', { turn: table.scene.turn }) : table.t('turn-none')}
      {#if table.guide}· <strong>{table.t('learn-progress', table.guide.progress)}</strong>
      {:else if table.view.by_hand}{#if !table.compact}· <strong>{table.t('beside')}</strong>{/if}
      {:else if table.view.practice}· <strong>{table.t('practice-mark')}</strong>{/if}
      {#if !table.key}· <strong>{table.t(reviewing ? 'review' : 'table-watching')}</strong>{/if}
    </p>
  </div>
  {#if table.compact && !reviewing}<PeopleButton {table} /><GoalCard {table} />{/if}
  <SettingsButton><Download {table} /></SettingsButton>
</header>

<style>
  header {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    padding: 5px 6px 7px;
    border-radius: 28px;
  }

  div {
    flex: 1;
    min-width: 0;
    text-align: center;
  }

  h1 {
    font-size: 1.15rem;
  }

  /* On one line, between four buttons. */
  h1.compact {
    font-size: var(--text-m);
  }

  p {
    color: var(--ink-soft);
    font-size: var(--text-xs);
    font-weight: 700;
  }

  strong {
    color: var(--accent);
  }
</style>
