<script lang="ts">
  import { onMount, tick, type Snippet } from 'svelte';
  import BoardMarks from '../coach/BoardMarks.svelte';
  import CoachPanel from '../coach/CoachPanel.svelte';
  import Companion from '../companion/Companion.svelte';
  import Together from '../company/Together.svelte';
  import { mood } from '../mood';
  import Adrift from '../ui/Adrift.svelte';
  import EndScene from './EndScene.svelte';
  import { leadFocus } from './focus';
  import Heading from './Heading.svelte';
  import Log from './Log.svelte';
  import Popup from './Popup.svelte';
  import PromptBar from './PromptBar.svelte';
  import Sheets from './Sheets.svelte';
  import type { LiveTable } from './table.svelte';
  import Zoom from './Zoom.svelte';

  interface Props {
    table: LiveTable;
    /** What takes the place of play, when a game is gone through again. */
    review?: { bar: Snippet; aside: Snippet; marks: Snippet };
  }

  let { table, review }: Props = $props();

  const game = $derived(table.box.game);
  const { coach } = $derived(table);
  const outcome = $derived(table.frame || review ? null : table.view.outcome);
  let endSeen = $state(false);

  onMount(() => (review ? undefined : table.follow()));

  $effect(() => {
    if (!outcome) endSeen = false;
  });

  $effect(() => coach.refresh());

  let byKeyboard = false;

  // The targets mark themselves in effects of their own, so look once those have run.
  $effect(() => {
    const { lit, picked } = table.picker;
    if (lit.size && byKeyboard) void tick().then(() => leadFocus(picked.length > 0));
  });

  function onkeydown({ key }: KeyboardEvent) {
    byKeyboard = true;
    if (key !== 'Escape' || document.querySelector('dialog[open]')) return;
    if (table.frame) table.playback.skip();
    else if (table.picker.popup) table.picker.dismiss();
    else table.picker.cancel();
  }
</script>

<svelte:window {onkeydown} onpointerdown={() => (byKeyboard = false)} />

{#if table.gone}
  <Adrift trouble={table.gone} />
{:else}
  <main
    class={table.compact ? 'compact' : [game.layout, { coached: table.folded }]}
    style:--beat="{table.beat}ms"
    data-version={table.view.version}
    data-ready={table.ready || undefined}
    {@attach mood(game)}
  >
    <div class="backdrop" aria-hidden="true">
      {#if game.Backdrop}<game.Backdrop {table} />{/if}
    </div>

    <div class="heading"><Heading {table} reviewing={review !== undefined} /></div>

    <section class="board" aria-label={table.t('table-board')} data-board>
      <Zoom
        roomy={!table.compact || game.fitsPhone === true}
        sought={table.sought}
        onzoom={(scale) => (table.scale = scale)}
      >
        <game.Board {table} />
        {#if review}
          {@render review.marks()}
        {:else if coach.open}
          <BoardMarks {table} steps={coach.steps} done={coach.done} risks={coach.risks} />
        {/if}
      </Zoom>
      {#if game.Overlay && !review}
        <div class="overlay"><game.Overlay {table} /></div>
      {/if}
    </section>

    {#if !table.compact}
      <section class="players" aria-label={table.t('table-hands')}>
        <game.Players {table} />
      </section>
    {/if}

    <div class={['side', { crowded: table.entry }]}>
      <section class="gauges" aria-label={table.t('table-gauges')} data-board>
        <game.Gauges {table} />
      </section>
      {#if review}
        {@render review.aside()}
      {:else if coach.open}
        <CoachPanel {table} />
      {/if}
      {#if !table.compact}
        <section class="log panel">
          <h2 class="caption">{table.t('table-log')}</h2>
          <Log {table} />
        </section>
      {/if}
    </div>

    {#if review}
      <div class="prompt">{@render review.bar()}</div>
    {:else}
      <div class={['prompt', { beside: table.view.by_hand }]}>
        {#if table.view.by_hand}<Companion {table} />{/if}
        <PromptBar {table} showEnd={() => (endSeen = false)} />
      </div>
    {/if}

    {#if table.compact}
      <Sheets {table} />
    {/if}

    {#if table.picker.popup}
      {#key table.picker.popup}
        <Popup {table} popup={table.picker.popup} />
      {/key}
    {/if}

    {#if !review}<Together {table} />{/if}

    {#if outcome && !endSeen}
      <EndScene {table} {outcome} onclose={() => (endSeen = true)} />
    {/if}
  </main>
{/if}

<style>
  main {
    position: fixed;
    inset: 0;
    display: grid;
    gap: var(--space-3);
    padding: var(--space-3);
    overflow: clip;
    user-select: none;
    --side: 280px;
  }

  /* Wide enough for the gauges' strip, which leaves the coach the rest of the column. */
  .coached {
    --side: 350px;
  }

  .columns {
    grid-template:
      'heading board side' auto
      'players board side' minmax(0, 1fr)
      'players prompt prompt' auto
      / 300px minmax(0, 1fr) var(--side);
  }

  .wide {
    grid-template:
      'board heading' auto
      'board side' minmax(0, 1fr)
      'players side' auto
      'prompt prompt' auto
      / minmax(0, 1fr) var(--side);
  }

  .compact {
    grid-template:
      'heading' auto
      'side' auto
      'board' minmax(0, 1fr)
      'prompt' auto
      'tabs' auto
      / minmax(0, 1fr);
    gap: var(--space-2);
    padding: var(--space-2) var(--space-2) max(var(--space-2), env(safe-area-inset-bottom));
  }

  /* A phone on its side has no height to spare over and under the board. */
  @media (orientation: landscape) {
    .compact {
      grid-template:
        'board heading' auto
        'board side' minmax(0, 1fr)
        'board prompt' auto
        'board tabs' auto
        / minmax(0, 1fr) 374px;
    }

    /* The hand goes under the board, or the coach would be left with one line. */
    .compact:has(:global([data-aside])) {
      grid-template-areas: 'board heading' 'board side' 'board prompt' 'tabs prompt';
      grid-template-rows: auto minmax(0, 1fr) auto min-content;
    }
  }

  main > div,
  main > section {
    position: relative;
  }

  main > .backdrop,
  .overlay {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }

  .overlay {
    display: grid;
    grid-template: 100% / 100%;
    place-items: center;
    --card-width: 170px;
  }

  .compact .overlay {
    --card-width: 130px;
  }

  /* Its own layer, or its gradients would be painted again under whatever changes. */
  .backdrop {
    background: var(--backdrop);
    will-change: opacity;
  }

  .heading {
    grid-area: heading;
  }

  .board {
    grid-area: board;
  }

  .compact .board {
    margin-inline: calc(-1 * var(--space-2));
  }

  .players {
    display: flex;
    flex-direction: column;
    grid-area: players;
    gap: var(--space-3);
    /* Room for shadows and lifted cards, which a scrolling box would cut off. */
    margin: calc(-1 * var(--space-3));
    padding: var(--space-3);
    overflow: hidden auto;
    scrollbar-width: thin;
  }

  .wide .players {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
  }

  .side {
    display: flex;
    flex-direction: column;
    grid-area: side;
    gap: var(--space-3);
    margin: calc(-1 * var(--space-3));
    padding: var(--space-3);
    overflow: hidden auto;
    scrollbar-width: thin;
  }

  .compact .side {
    margin: 0;
    padding: 0;
    overflow: visible;
  }

  /* The coach needs their room, as do the cards to choose from beside a real box. */
  .compact .crowded .gauges,
  .compact .gauges:has(+ :global([data-aside])) {
    display: none;
  }

  .gauges {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  .log {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    min-height: 110px;
    padding: var(--space-3) var(--space-1) var(--space-2);
  }

  .coached .log {
    min-height: 76px;
  }

  .log h2 {
    padding: 0 var(--space-2) var(--space-1);
  }

  .prompt {
    grid-area: prompt;
  }

  /* A short screen can't hold all that goes with a real box. */
  .compact .beside {
    overflow: hidden auto;
    border-radius: 20px;
  }
</style>
