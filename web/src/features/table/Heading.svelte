<script lang="ts">
  import { href } from '../../lib/router.svelte';
  import type { Snippet } from 'svelte';
  import Icon from '../../components/ui/Icon.svelte';
  import SettingsButton from '../../components/ui/SettingsButton.svelte';
  import Download from './Download.svelte';
  import GameLink from './GameLink.svelte';
  import type { LiveTable } from './table.svelte';
  import EditLink from './EditLink.svelte';

  interface Props {
    table: LiveTable;
    reviewing: boolean;
    /** A further button. */
    children?: Snippet;
  }

  let { table, reviewing, children }: Props = $props();
</script>

<div class="panel">
  <a
    class="button round"
    href={href('/')}
    aria-label={table.t('to-shelf')}
    title={table.t('to-shelf')}
  >
    <Icon name="home" />
  </a>
  <div>
    <svelte:element this={table.compact ? 'h2' : 'h1'} class="title">
      {table.t('title')}
    </svelte:element>
    <p>
      {table.scene.turn ? table.t('turn-number', { turn: table.scene.turn }) : table.t('turn-none')}
      {#if table.guide}· <strong>{table.guide.mark}</strong>
      {:else if table.view.by_hand}· <strong>{table.t('beside')}</strong>
      {:else if table.view.practice}· <strong>{table.t('practice-mark')}</strong>{/if}
      {#if !table.key}· <strong>{table.t(reviewing ? 'review' : 'table-watching')}</strong>{/if}
    </p>
  </div>
  {@render children?.()}
  <SettingsButton>
    <Download {table} />{#if !table.guide}<GameLink {table} /><EditLink {table} />{/if}
  </SettingsButton>
</div>

<style>
  .panel {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    padding: 5px 6px 7px;
    border-radius: 28px;
  }

  .panel > div {
    flex: 1;
    min-width: 0;
    text-align: center;
  }

  .title {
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
