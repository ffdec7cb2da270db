<!-- Beside a real box: what to do on its board, and the card to enter. -->
<script lang="ts">
  import type { LiveTable } from '../table/table.svelte';
  import Icon from '../ui/Icon.svelte';
  import CardPicker from './CardPicker.svelte';
  import Entries from './Entries.svelte';
  import Erased from './Erased.svelte';
  import { instructions } from './instructions';

  let { table }: { table: LiveTable } = $props();

  const { t, view, entry } = $derived(table);
  const lines = $derived(view.log_length ? instructions(table) : [t('beside-start')]);
  const mayGoBack = $derived(table.company.hosting && !view.ended);
  const Layout = $derived(entry && table.box.game.companion.layouts?.[entry.deck]);
  // A phone has no height for a row with nothing but a button.
  const isTight = $derived(table.compact && entry && !Layout);
  let listing = $state(false);
</script>

{#snippet clock()}
  {#if mayGoBack}
    <button
      class="button round"
      aria-label={t('entries')}
      title={t('entries')}
      data-control="entries"
      onclick={() => (listing = true)}
    >
      <Icon name="clock" />
    </button>
  {/if}
{/snippet}

<section
  class={['panel', { compact: table.compact, coached: table.coach.open }]}
  aria-label={t('beside')}
  data-companion
>
  {#if view.erased && mayGoBack}<Erased {table} erased={view.erased} />{/if}
  <div class={['todo', { tight: isTight, unseen: isTight && !lines.length }]}>
    <!-- A box that scrolls must be reachable by keyboard. The log reads the events out. -->
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="lines" role="group" aria-label={t('beside-todo')} tabindex="0">
      <h2 class={table.compact ? 'unseen' : 'caption'}>{t('beside-todo')}</h2>
      <ul data-todo>
        {#each lines as line, index (index)}<li>{line}</li>{:else}<li>{t('beside-idle')}</li>{/each}
      </ul>
    </div>
    {#if !isTight}{@render clock()}{/if}
  </div>
  {#if entry && Layout}
    {const { deck } = $derived(entry)}
    <Layout {table} enter={(cards) => table.enter(deck, ...cards)} />
  {:else if entry}
    <CardPicker {table} {entry} tool={isTight ? clock : undefined} />
  {/if}
</section>

{#if listing}<Entries {table} onclose={() => (listing = false)} />{/if}

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    gap: 6px var(--space-4);
    margin-bottom: var(--space-2);
    padding: 10px 10px 10px var(--space-4);
    border-radius: 20px;
  }

  .todo {
    display: flex;
    flex: 1 1 0;
    gap: var(--space-2);
    align-items: start;
    min-width: 0;
  }

  .lines {
    flex: 1;
    /* So that the board keeps still from one move to the next. */
    min-height: 64px;
    max-height: 24dvh;
    overflow-y: auto;
    font-size: 0.9375rem;
    font-weight: 700;
    line-height: 1.25;
    scrollbar-width: thin;
    user-select: text;
  }

  ul {
    margin-top: var(--space-1);
    columns: 320px;
  }

  li {
    padding-left: 14px;
    overflow-wrap: anywhere;
    break-inside: avoid;
  }

  li::before {
    float: left;
    margin-left: -14px;
    color: var(--accent);
    content: '›';
    content: '›' / '';
  }

  .compact {
    flex-flow: column;
    padding: var(--space-2) 10px;
  }

  .compact .todo {
    flex: none;
  }

  .compact .lines {
    min-height: var(--target);
    max-height: 15dvh;
    font-size: 0.8125rem;
  }

  /* The coach's panel takes height too, and its plan is drawn on the board. */
  .compact.coached .lines {
    max-height: var(--target);
  }

  .tight .lines {
    min-height: 0;
  }

  .compact ul {
    margin: 0;
  }
</style>
