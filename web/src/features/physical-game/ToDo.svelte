<!-- The instructions for the real board, with none out of sight. -->
<script lang="ts">
  import type { LiveTable } from '../table/table.svelte';
  import type { ToDoList } from './to-do.svelte';

  let { table, list }: { table: LiveTable; list: ToDoList } = $props();

  const { t, view } = $derived(table);
  const { lines, done, isLong } = $derived(list);

  /** It takes the place of the search field, and so its focus. */
  function invite(button: HTMLElement) {
    if (document.activeElement === document.body) button.focus({ preventScroll: true });
  }
</script>

<!-- A box that may scroll must be reachable by keyboard. The log reads the events out. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  class={['lines', { compact: table.compact, long: isLong }]}
  role="group"
  aria-label={t('beside-todo')}
  tabindex="0"
>
  <h2 class={table.compact && !isLong ? 'unseen' : 'caption'}>
    {isLong ? t('beside-count', { count: lines.length }) : t('beside-todo')}
  </h2>
  {#if lines.length}
    <ol data-todo>
      {#each lines as line, index (index)}<li>{line}</li>{/each}
    </ol>
  {:else if !done}
    <p data-todo>{t(view.correcting ? 'beside-correcting' : 'beside-idle')}</p>
  {/if}
  <!-- After the last line, so that nobody gets to it without passing them all. -->
  {#if isLong}
    <button
      class="button primary"
      data-control="obeyed"
      onclick={() => list.finish()}
      {@attach invite}
    >
      {t('beside-done')}
    </button>
  {:else if done}
    <button class="again" data-control="again" onclick={() => list.reopen()}>
      {t('beside-again', { count: done })}
    </button>
  {/if}
</div>

<style>
  .lines {
    flex: 1;
    /* So that the board keeps still from one move to the next. */
    min-height: 64px;
    font-size: 0.9375rem;
    font-weight: 700;
    line-height: 1.25;
    user-select: text;
  }

  .compact {
    min-height: 0;
    font-size: 0.8125rem;
  }

  .long {
    max-height: 42dvh;
    margin: -3px;
    padding: 3px;
    overflow-y: auto;
    scrollbar-width: thin;
  }

  .long.compact {
    max-height: none;
  }

  ol {
    margin: 0;
    padding: 0;
    columns: 420px;
    list-style: none;
    counter-reset: line;
  }

  .caption + * {
    margin-top: var(--space-1);
  }

  li {
    padding-left: 1.6em;
    overflow-wrap: anywhere;
    break-inside: avoid;
    counter-increment: line;
  }

  li::before {
    float: left;
    margin-left: -1.6em;
    color: var(--accent);
    content: counter(line);
  }

  .long li {
    padding-bottom: 2px;
  }

  p {
    color: var(--ink-soft);
  }

  .primary {
    width: min(100%, 420px);
    margin-top: var(--space-2);
  }

  .again {
    min-height: 24px;
    padding: 0;
    border: 0;
    color: var(--ink-soft);
    background: none;
    font: inherit;
    text-decoration: underline;
    cursor: pointer;
  }
</style>
