<!-- On a phone, the numbers that can lose the game, between the menu and the zoom. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../../components/ui/Icon.svelte';
  import type { LiveTable } from './table.svelte';

  interface Props {
    table: LiveTable;
    expanded: boolean;
    ontoggle: () => void;
    zoom: Snippet;
  }

  let { table, expanded, ontoggle, zoom }: Props = $props();

  const { t, multiplayer } = $derived(table);
  const game = $derived(table.box.game);
  const { unread } = $derived(multiplayer.chat);
</script>

<header>
  <h1 class="unseen">{t('title')}</h1>
  <button class="button round" aria-expanded={expanded} data-control="menu" onclick={ontoggle}>
    <Icon name={expanded ? 'close' : 'menu'} />
    <span class="unseen">
      {t('table-menu')}
      {unread ? t('chat-unread', { count: unread }) : ''}
    </span>
    {#if (unread || multiplayer.vacant) && !expanded}<b aria-hidden="true">{unread || '!'}</b>{/if}
  </button>
  <section aria-label={t('table-dangers')} data-strip data-board><game.Strip {table} /></section>
  {@render zoom()}
</header>

<style>
  header {
    display: flex;
    align-items: center;
    height: 48px;
  }

  header > :global(.button) {
    position: relative;
    background: none;
    box-shadow: none;
  }

  section {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: space-between;
    min-width: 0;
  }

  b {
    position: absolute;
    inset: 2px 0 auto auto;
    min-width: 18px;
    padding: 0 4px;
    border-radius: 9px;
    background: var(--alarm);
    color: #fff;
    font-size: var(--text-xs);
    line-height: 18px;
  }
</style>
