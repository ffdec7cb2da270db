<!-- On a small screen, what isn't always in sight opens over the board. -->
<script lang="ts">
  import { tick, type Snippet } from 'svelte';
  import CoachPanel from '../coach/CoachPanel.svelte';
  import Icon from '../../components/ui/Icon.svelte';
  import Log from './Log.svelte';
  import type { SheetName } from './sheet';
  import type { LiveTable } from './table.svelte';

  interface Props {
    table: LiveTable;
    open: SheetName | null;
    /** What the menu holds, over the ways to the other sheets. */
    menu: Snippet;
  }

  let { table, open = $bindable(), menu }: Props = $props();

  const MARGIN = 8;
  const WAYS = [
    { name: 'hands', icon: 'cards' },
    { name: 'gauges', icon: 'gauge' },
    { name: 'log', icon: 'log' },
  ] as const;

  const { t } = $derived(table);
  const game = $derived(table.box.game);
  let hands = $state<HTMLElement>();
  let unasked = false;

  /** Shows the hands when only they can answer, and the board when it is wanted. */
  function followPicks() {
    const { lit, picked } = table.picker;
    const inSight = [...document.querySelectorAll('[data-board] [data-lit]')].some(
      (element) => element.getClientRects().length > 0,
    );
    const playable = Boolean(hands?.querySelector('[data-lit]'));
    // A card that could be played out of turn is no reason to cover the board.
    const due = picked.length > 0 || table.multiplayer.awaited;
    if (due && playable && !inSight && !lit.has('end') && !lit.has('continue')) {
      unasked ||= open !== 'hands';
      open = 'hands';
    } else if (inSight && picked.length) open = null;
    else if (open === 'hands' && (!playable || unasked)) open = null;
    if (open !== 'hands') unasked = false;
  }

  // The targets mark themselves in effects of their own, so look once those have run.
  $effect(() => {
    if (table.picker.lit) void tick().then(followPicks);
  });

  // A move is played on the board, which the player wants to see.
  const done = $derived(table.coach.done);
  $effect(() => {
    if (done) open = null;
  });

  $effect(() => {
    if (open === 'coach' && !table.coach.open) open = null;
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
</script>

<div class="sheets">
  {#if open}
    <button class="scrim" data-control="close-sheet" onclick={() => (open = null)}>
      <span><Icon name="down" size={16} />{t('button-close')}</span>
    </button>
  {/if}
  <section
    class="sheet hands"
    aria-label={t('table-hands')}
    inert={open !== 'hands'}
    bind:this={hands}
  >
    <game.Players {table} />
  </section>
  {#if open === 'menu'}
    <div class="sheet">
      {@render menu()}
      <div class="ways">
        {#each WAYS as { name, icon } (name)}
          <button
            class="button"
            data-control={name === 'hands' ? 'players' : name}
            onclick={() => (open = name)}
          >
            <Icon name={icon} />{t(`table-${name}`)}
          </button>
        {/each}
      </div>
    </div>
  {:else if open === 'gauges'}
    <section class="sheet gauges" aria-label={t('table-gauges')}><game.Gauges {table} /></section>
  {:else if open === 'log'}
    <div class="sheet log"><Log {table} /></div>
  {:else if open === 'coach'}
    <div class="sheet"><CoachPanel {table} /></div>
  {/if}
</div>

<style>
  .sheets {
    position: relative;
    z-index: 5;
    display: flex;
    flex-direction: column;
    grid-area: board;
    min-height: 0;
    overflow: clip;
    pointer-events: none;
  }

  .scrim {
    display: grid;
    flex: 1 0 36px;
    place-items: end center;
    margin-bottom: -20px;
    padding-bottom: 28px;
    background: rgb(5 18 26 / 0.55);
    outline-offset: -3px;
    pointer-events: auto;
    box-sizing: content-box;
  }

  .scrim span {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    padding: 3px var(--space-3);
    border-radius: 14px;
    background: var(--paper);
    font-size: var(--text-s);
    font-weight: 800;
  }

  .sheet {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    min-height: 0;
    padding: var(--space-2);
    overflow: hidden auto;
    border-radius: 20px 20px 0 0;
    background: var(--paper-sunk);
    pointer-events: auto;
    animation: rise 260ms var(--ease);
  }

  .sheet:not(.log) > :global(*) {
    flex: none;
  }

  .hands[inert] {
    display: none;
  }

  .log {
    height: 100%;
    background: var(--paper);
  }

  .ways {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--space-2);
  }

  .ways .button {
    flex-direction: column;
    gap: 2px;
    padding: var(--space-2) var(--space-1);
    font-size: 0.8125rem;
  }

  @keyframes rise {
    from {
      translate: 0 100%;
    }
  }
</style>
