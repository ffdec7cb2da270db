<!-- On a small screen, the hands and the log slide up over the board. -->
<script lang="ts">
  import { tick } from 'svelte';
  import Icon from '../ui/Icon.svelte';
  import HandStrip from './HandStrip.svelte';
  import Log from './Log.svelte';
  import type { LiveTable } from './table.svelte';

  let { table }: { table: LiveTable } = $props();

  const MARGIN = 8;

  const game = $derived(table.box.game);
  let open = $state<'hands' | 'log' | null>(null);
  let hands = $state<HTMLElement>();
  let playable = $state(false);
  // While the table only waits for a real card, the picker and the board need the room.
  const away = $derived(table.entry && table.view.to_act === null && !open);

  /** Shows the hands when only they can answer, and the board when it is wanted. */
  function followPicks() {
    const { lit, picked } = table.picker;
    const onBoard = document.querySelector('[data-board] [data-lit]') !== null;
    playable = Boolean(hands?.querySelector('[data-lit]'));
    // A card that could be played out of turn is no reason to cover the board.
    const due = picked.length > 0 || table.company.awaited;
    if (due && playable && !onBoard && !lit.has('end') && !lit.has('continue')) open = 'hands';
    else if (open === 'hands' && (!playable || (onBoard && picked.length))) close();
  }

  function close() {
    open = null;
    // A card's bubble would point at nothing.
    const { popup } = table.picker;
    if (popup?.kind === 'note' && popup.spot && hands?.contains(popup.spot)) table.picker.dismiss();
  }

  // The targets mark themselves in effects of their own, so look once those have run.
  $effect(() => {
    if (table.picker.lit) void tick().then(followPicks);
  });

  /** With many players, whoever must answer may be far down the sheet. */
  function showAwaited() {
    const due = table.players.findIndex(({ awaited, mine }) => awaited && mine);
    const index = due < 0 ? table.players.findIndex(({ mine }) => mine) : due;
    const panel = hands?.children[index] as HTMLElement | undefined;
    if (hands && panel) hands.scrollTop = panel.offsetTop - MARGIN;
  }

  $effect(() => {
    if (open === 'hands') showAwaited();
  });

  const toggle = (sheet: typeof open) => (open = open === sheet ? null : sheet);
</script>

<div class="sheets">
  <section
    class="sheet hands"
    aria-label={table.t('table-hands')}
    inert={open !== 'hands'}
    bind:this={hands}
  >
    <game.Players {table} />
  </section>
  {#if open === 'log'}
    <div class="sheet log"><Log {table} /></div>
  {/if}
</div>

{#if open !== 'log'}
  <!-- The log is read out even while it is closed. -->
  <div class="unseen" aria-live="polite">
    {#each table.log.slice(-12) as event (event)}
      <p>{table.tell(event)}</p>
    {/each}
  </div>
{/if}

<div class={['tabs', { beside: game.Hand, away }]}>
  {#if game.Hand}<HandStrip {table} />{/if}
  <button
    class="button"
    aria-pressed={open === 'hands'}
    data-control="hands"
    onclick={() => toggle('hands')}
  >
    <Icon name="cards" />
    {table.t('table-hands')}
    {#if playable}<span class="dot" role="img" aria-label={table.t('table-playable')}></span>{/if}
  </button>
  <button
    class="button"
    aria-pressed={open === 'log'}
    data-control="log"
    onclick={() => toggle('log')}
  >
    <Icon name="log" />
    {table.t('table-log')}
  </button>
</div>

<style>
  .sheets {
    position: relative;
    z-index: 5;
    grid-area: board;
    margin: 0 calc(-1 * var(--space-2));
    overflow: clip;
    pointer-events: none;
  }

  .sheet {
    position: absolute;
    inset: auto var(--space-2) 0;
    display: flex;
    flex-direction: column;
    max-height: 100%;
    padding: var(--space-2);
    border-radius: 20px;
    box-shadow: inset 0 0 0 1px var(--line);
    pointer-events: auto;
  }

  .hands {
    gap: var(--space-2);
    overflow: hidden auto;
    background: var(--paper-sunk);
    transition:
      translate 260ms var(--ease),
      visibility 260ms;
  }

  .hands > :global(*) {
    flex: none;
  }

  .hands[inert] {
    visibility: hidden;
    translate: 0 100%;
  }

  .log {
    height: 75%;
    background: var(--paper);
    animation: rise 260ms var(--ease);
  }

  .tabs {
    position: relative;
    display: grid;
    grid-area: tabs;
    grid-template-columns: 3fr 2fr;
    gap: var(--space-2);
  }

  .beside {
    grid-template-columns: minmax(0, 1fr) 56px;
    gap: 6px;
  }

  .beside .button {
    flex-direction: column;
    gap: 0;
    padding: 0;
    font-size: var(--text-xs);
  }

  .beside .dot {
    position: absolute;
    inset: -3px -3px auto auto;
  }

  .dot {
    width: 12px;
    height: 12px;
    border: 2px solid var(--lit-deep);
    border-radius: 50%;
    background: var(--lit);
  }

  @keyframes rise {
    from {
      translate: 0 100%;
    }
  }

  .tabs.away {
    display: none;
  }
</style>
