<!-- Beside a real box: what to do on its board, and the card to enter. -->
<script lang="ts">
  import type { LiveTable } from '../table/table.svelte';
  import Icon from '../../components/ui/Icon.svelte';
  import CardPicker from './CardPicker.svelte';
  import Entries from './Entries.svelte';
  import Erased from './Erased.svelte';
  import { ToDoList } from './to-do.svelte';
  import ToDo from './ToDo.svelte';

  let { table }: { table: LiveTable } = $props();

  const { t, view } = $derived(table);
  const list = $derived(new ToDoList(table));
  const entry = $derived(list.isLong ? null : table.entry);
  const isIdle = $derived(!view.instructions.length && !view.correcting);
  const mayGoBack = $derived(table.multiplayer.hosting && !view.ended);
  const Layout = $derived(entry && table.box.game.physicalGame.layouts?.[entry.deck]);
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

<section class={['panel', { compact: table.compact }]} aria-label={t('beside')} data-companion>
  {#if view.erased && mayGoBack}<Erased {table} erased={view.erased} />{/if}
  <div class={['todo', { unseen: isTight && isIdle }]}>
    <ToDo {table} {list} />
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

  .compact {
    flex-flow: column;
    padding: var(--space-2) 10px;
  }

  .compact .todo {
    flex: none;
  }
</style>
