<!-- Not a modal dialog: play goes on beside it. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { LiveTable } from '../table/table.svelte';
  import Icon from '../../components/ui/Icon.svelte';
  import ChatLine from './ChatLine.svelte';
  import { RequestQueue } from './request-queue.svelte';
  import Trouble from './Trouble.svelte';

  let { table }: { table: LiveTable } = $props();

  // The server's limit.
  const LONGEST_LINE = 300;

  const { t, multiplayer } = $derived(table);
  const { chat } = $derived(multiplayer);
  const requests = new RequestQueue();
  let text = $state('');
  let panel: HTMLElement;
  let lines: HTMLElement;

  async function say() {
    const typed = text;
    const line = typed.replace(/[\s\p{Cc}]+/gu, ' ').trim();
    if (!line || !multiplayer.key) return;
    await chat.say(multiplayer.key, line);
    // What was typed meanwhile is the start of the next line.
    if (text.startsWith(typed)) text = text.slice(typed.length);
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    void requests.run(say);
  }

  function onkeydown({ key }: KeyboardEvent) {
    if (key === 'Escape' && panel.contains(document.activeElement)) chat.open = false;
  }

  $effect(() => {
    chat.markRead();
    lines.scrollTop = lines.scrollHeight;
  });

  onMount(() => {
    const opener = document.activeElement as HTMLElement | null;
    // A phone's keyboard would cover what there is to read.
    (table.compact ? lines : (panel.querySelector('input') ?? lines)).focus();
    return () => opener?.focus();
  });
</script>

<svelte:window {onkeydown} />

<section class={['panel', { compact: table.compact }]} aria-label={t('chat')} bind:this={panel}>
  <header>
    <h2>{t('chat')}</h2>
    <button
      class="button round"
      aria-label={t('button-close')}
      data-control="close-chat"
      onclick={() => (chat.open = false)}
    >
      <Icon name="close" />
    </button>
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div role="log" aria-label={t('chat')} tabindex="0" data-chat bind:this={lines}>
    {#each chat.lines as line (line.number)}
      <ChatLine {table} {line} />
    {:else}
      <p class="aside">{t('chat-empty')}</p>
    {/each}
  </div>
  <Trouble {table} {requests} />
  {#if multiplayer.key}
    <form {onsubmit}>
      <input
        class="field"
        name="chat"
        aria-label={t('chat-write')}
        placeholder={t('chat-write')}
        maxlength={LONGEST_LINE}
        autocomplete="off"
        enterkeyhint="send"
        bind:value={text}
      />
      <button class="button round primary" aria-label={t('chat-send')} data-control="send">
        <Icon name="next" />
      </button>
    </form>
  {:else}
    <p class="aside">{t('chat-watching')}</p>
  {/if}
</section>

<style>
  section {
    position: absolute;
    z-index: 8;
    inset: auto var(--space-3) 88px auto;
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    width: 280px;
    height: min(380px, 60%);
    padding: var(--space-2) 10px var(--space-3);
    box-shadow:
      inset 0 0 0 1px var(--line),
      var(--shadow-l);
  }

  /* At the top, clear of the keyboard. */
  .compact {
    inset: var(--space-2) var(--space-2) auto auto;
    width: min(420px, 100% - var(--space-4));
    height: min(380px, 100% - var(--space-4));
  }

  header,
  form {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }

  h2,
  input {
    flex: 1;
  }

  h2 {
    padding-left: var(--space-1);
    font-size: var(--text-l);
  }

  div {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 6px;
    align-items: flex-start;
    overflow: hidden auto;
    scrollbar-width: thin;
  }

  .aside {
    margin: auto;
    color: var(--ink-soft);
    font-size: var(--text-s);
    text-align: center;
  }
</style>
