<!-- Chat and pointing, at a table that has somebody to talk to. -->
<script lang="ts">
  import type { LiveTable } from '../table/table.svelte';
  import Icon from '../../components/ui/Icon.svelte';

  let { table }: { table: LiveTable } = $props();

  const { t, multiplayer } = $derived(table);
  const { chat } = $derived(multiplayer);

  function togglePointing() {
    multiplayer.pointing = !multiplayer.pointing;
    if (table.compact) chat.open = false;
  }
</script>

{#if multiplayer.shared && !table.guide}
  <button
    class="button round"
    aria-pressed={chat.open}
    title={t('chat')}
    data-control="chat"
    onclick={() => (chat.open = !chat.open)}
  >
    <Icon name="chat" />
    <span class="unseen">{chat.unread ? t('chat-unread', { count: chat.unread }) : t('chat')}</span>
    {#if chat.unread}<b aria-hidden="true" data-unread>{chat.unread}</b>{/if}
  </button>
  {#if multiplayer.key}
    <button
      class="button round"
      aria-pressed={multiplayer.pointing}
      aria-label={t('point')}
      title={t('point')}
      data-control="point"
      onclick={togglePointing}
    >
      <Icon name="point" />
    </button>
  {/if}
{/if}

<style>
  button {
    position: relative;
  }

  b {
    position: absolute;
    inset: -5px -5px auto auto;
    min-width: 20px;
    padding: 0 5px;
    border-radius: 10px;
    background: var(--alarm);
    box-shadow: 0 0 0 2px var(--paper);
    color: #fff;
    font-size: var(--text-xs);
    line-height: 20px;
  }
</style>
