<script lang="ts">
  import { onMount, tick, type Snippet } from 'svelte';
  import BoardMarks from '../coach/BoardMarks.svelte';
  import CoachPanel from '../coach/CoachPanel.svelte';
  import Together from '../multiplayer/Together.svelte';
  import { theme } from '../../components/theme';
  import Adrift from '../../components/ui/Adrift.svelte';
  import Answer from './Answer.svelte';
  import Dock from './Dock.svelte';
  import EndScene from './EndScene.svelte';
  import { leadFocus } from './focus';
  import GoalCard from './GoalCard.svelte';
  import Heading from './Heading.svelte';
  import Latest from './Latest.svelte';
  import Log from './Log.svelte';
  import Popup from './Popup.svelte';
  import { asks } from './popups';
  import type { SheetName } from './sheet';
  import Sheets from './Sheets.svelte';
  import type { LiveTable } from './table.svelte';
  import Tools from './Tools.svelte';
  import TopStrip from './TopStrip.svelte';
  import Zoom from './Zoom.svelte';
  import ZoomButton from './ZoomButton.svelte';
  import TeacherStop from '../coach/TeacherStop.svelte';

  interface Props {
    table: LiveTable;
    /** What takes the place of play, when a game is gone through again. */
    review?: { bar: Snippet; aside: Snippet; marks: Snippet };
  }

  let { table, review }: Props = $props();

  const game = $derived(table.box.game);
  const { coach } = $derived(table);
  const outcome = $derived(
    table.frame || review || table.guide?.isOpenPlay ? null : table.view.outcome,
  );
  let endSeen = $state(false);
  let sheet = $state<SheetName | null>(null);
  let zoom = $state<Zoom>();
  let goal = $state<GoalCard>();

  const toggle = (name: SheetName) => (sheet = sheet === name ? null : name);
  const showGoal = () => goal?.show();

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
    else if (sheet) sheet = null;
    else table.picker.cancel();
  }
</script>

<svelte:window {onkeydown} onpointerdown={() => (byKeyboard = false)} />

{#snippet zoomButton()}
  <ZoomButton zoomed={table.scale > 1} onclick={() => zoom?.toggle()} />
{/snippet}

{#snippet menu()}
  <Heading {table} reviewing={review !== undefined} />
  {#if !review}
    <!-- Each of these opens something of its own, or wants the board. -->
    <div class="tools" role="presentation" onclick={() => (sheet = null)}>
      <Tools {table} {showGoal} />
    </div>
  {/if}
{/snippet}

{#if table.gone}
  <Adrift trouble={table.gone} />
{:else}
  <main
    class={table.compact ? 'compact' : [game.layout, { folded: table.folded }]}
    style:--beat="{table.beat}ms"
    data-version={table.view.version}
    data-ready={table.ready || undefined}
    {@attach theme(game)}
  >
    <div class="backdrop" aria-hidden="true">
      {#if game.Backdrop}<game.Backdrop {table} />{/if}
    </div>

    <div class="heading">
      {#if table.compact}
        <TopStrip
          {table}
          expanded={sheet === 'menu'}
          ontoggle={() => toggle('menu')}
          zoom={zoomButton}
        />
      {:else}
        <Heading {table} reviewing={review !== undefined}>{@render zoomButton()}</Heading>
      {/if}
    </div>

    <section class="board" aria-label={table.t('table-board')} data-board>
      <Zoom
        bind:this={zoom}
        roomy={!table.compact}
        sought={table.sought}
        onzoom={(scale) => (table.scale = scale)}
      >
        <game.Board {table} />
        {#if review}
          {@render review.marks()}
        {:else if table.guide?.plan}
          <BoardMarks {table} steps={table.guide.plan} />
        {:else if coach.open}
          <BoardMarks {table} steps={coach.steps} done={coach.done} risks={coach.risks} />
        {/if}
      </Zoom>
      {#if game.Overlay && !review}
        <div class="overlay"><game.Overlay {table} /></div>
      {/if}
    </section>

    {#if table.compact}
      <Sheets {table} {menu} bind:open={sheet} />
    {:else}
      <section class="players" aria-label={table.t('table-hands')}>
        <game.Players {table} />
      </section>

      <div class="side">
        <section class="gauges" aria-label={table.t('table-gauges')} data-board>
          <game.Gauges {table} />
        </section>
        {#if review}
          {@render review.aside()}
        {:else}
          <div class="tray" data-tray data-board>
            {#if game.Tray}<game.Tray {table} />{/if}
          </div>
          {#if coach.open}<CoachPanel {table} />{/if}
        {/if}
        <section class="log panel">
          <h2 class="caption">{table.t('table-log')}</h2>
          <Log {table} />
        </section>
      </div>
    {/if}

    <div class={['prompt', { beside: table.view.by_hand }]}>
      {#if review}
        {#if table.compact}{@render review.aside()}{/if}
        <Answer {table} />
        {@render review.bar()}
      {:else}
        {#if table.compact}<Latest {table} quiet={sheet === 'log'} />{/if}
        <Dock {table} {sheet} {toggle} {showGoal} showEnd={() => (endSeen = false)} />
      {/if}
    </div>

    {#if table.picker.popup && asks(table.picker.popup)}
      {#key table.picker.popup}
        <Popup {table} popup={table.picker.popup} />
      {/key}
    {/if}

    {#if !review}
      <GoalCard {table} bind:this={goal} />
      <Together {table} />
      <TeacherStop {table} />
    {/if}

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
  .folded {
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

  /* The prompt needs the whole width. */
  @media (max-width: 1365px) {
    .columns {
      grid-template-areas: 'heading board side' 'players board side' 'prompt prompt prompt';
    }
  }

  .compact {
    grid-template:
      'heading' auto
      'board' minmax(0, 1fr)
      'prompt' auto
      / minmax(0, 1fr);
    gap: 0;
    padding: 0;
  }

  .compact :is(.heading, .prompt) {
    background: var(--paper);
  }

  .compact .heading {
    z-index: 1;
    box-shadow: var(--shadow-s);
  }

  .compact .prompt {
    display: flex;
    flex-direction: column;
    justify-content: end;
    min-height: 0;
    max-height: 62dvh;
    padding: 2px 6px max(6px, env(safe-area-inset-bottom));
    box-shadow: 0 -2px 8px rgb(8 24 32 / 0.2);
  }

  .compact .prompt:has(:global(.long)) {
    max-height: calc(100dvh - 48px);
  }

  /* A phone on its side has no height to spare over and under the board. */
  @media (orientation: landscape) {
    .compact {
      grid-template:
        'board heading' auto
        'board prompt' minmax(0, 1fr)
        / minmax(0, 1fr) clamp(360px, 45vw, 400px);
    }

    .compact .prompt {
      max-height: none;
      box-shadow: none;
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

  .gauges,
  .tray {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  .tray:not(:has(:global(*))) {
    display: none;
  }

  /* The log gives way to a tray, and then the gauges' decks do. */
  .side:has(.tray :global(*)) .log {
    min-height: 0;
    overflow: hidden;
  }

  .side:not(.folded *):has(.tray :global(*)) .gauges {
    flex: 0 1 auto;
    overflow: hidden auto;
    border-radius: var(--radius-m);
  }

  .log {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    min-height: 110px;
    padding: var(--space-3) var(--space-1) var(--space-2);
  }

  .folded .log {
    min-height: 76px;
  }

  /* A short screen has room for the coach or the log, and the coach was asked for. */
  @media (max-height: 759px) {
    .side:has(:global([data-aside])) .log {
      position: absolute;
      width: 1px;
      min-height: 0;
      height: 1px;
      padding: 0;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }

  .log h2 {
    padding: 0 var(--space-2) var(--space-1);
  }

  .prompt {
    grid-area: prompt;
  }

  .tools {
    display: flex;
    gap: var(--space-2);
  }

  .tools > :global(.button:not(.round)) {
    flex: 1;
  }
</style>
