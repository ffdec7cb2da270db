<script lang="ts">
  import Countdown from '../company/Countdown.svelte';
  import PeopleButton from '../company/PeopleButton.svelte';
  import TalkButtons from '../company/TalkButtons.svelte';
  import { settings } from '../settings.svelte';
  import Icon from '../ui/Icon.svelte';
  import GoalCard from './GoalCard.svelte';
  import Mark from './Mark.svelte';
  import { promptLine } from './prompt';
  import type { LiveTable } from './table.svelte';

  let { table, showEnd }: { table: LiveTable; showEnd: () => void } = $props();

  const { t, picker, view, box, company, coach } = $derived(table);
  const seat = $derived(table.players.find(({ awaited }) => awaited)?.seat ?? table.scene.active);
  const actions = $derived(view.prompt.args.actions);
  const over = $derived(table.over && !table.frame);
  const buttons = $derived((box.game.buttons ?? []).filter((id) => picker.lit.has(id)));
  const closing = $derived(
    ['continue', 'next'].find((id) => picker.lit.has(id)) ?? (company.passed ? 'continue' : 'end'),
  );
  const closable = $derived(picker.lit.has(closing));
  // Ending the turn is urged only when no action is left to spend.
  const urged = $derived(closable && !view.entry && table.choices.every(({ cost }) => cost === 0));

  function close({ currentTarget, detail }: MouseEvent & { currentTarget: Element }) {
    // A double click must not end the next player's turn too.
    if (closable && !(closing === 'end' && detail > 1)) picker.tap(closing, currentTarget);
  }

  // Chat and pointing need the room of the tools' words, as do several of a game's buttons.
  const terse = $derived(table.compact || company.shared || buttons.length > 1);

  // While a card is being entered, a phone's height goes to the cards and the board.
  const slim = $derived(table.compact && table.entry && !company.shared && !buttons.length);

  let held = $state(false);
  const hold = $derived(held || settings.stepByStep);
  const playing = $derived(!table.over);

  function toggleHold(spot: Element) {
    held = !held;
    table.explain(t(held ? 'button-hold.hint' : 'button-hold.off'), spot);
  }

  // Said again after a reconnection, as the server may have restarted and forgotten.
  $effect(() => {
    if (table.connected && playing && !table.guide) void table.hold(hold);
  });
</script>

{#snippet coachButton()}
  <button
    class={['button', table.compact ? 'round' : 'tool']}
    aria-pressed={coach.open}
    title={t('coach')}
    data-control="coach"
    onclick={() => coach.toggle()}
  >
    <Icon name="bulb" /><span class={{ unseen: terse }}>{t('coach-hint')}</span>
  </button>
{/snippet}

<section
  class={['panel', { compact: table.compact, guided: table.guide, slim }]}
  aria-label={t('table-controls')}
>
  <div class={['line', { adrift: !table.connected }]}>
    {#if !over && !slim}
      <Mark {table} {seat} size={table.compact ? 26 : 34} />
    {/if}
    <!-- The log already reads the events out. -->
    <p aria-live={table.frame ? 'off' : 'polite'} data-prompt>{promptLine(table)}</p>
    {#if view.closes_in !== null && !table.frame}<Countdown seconds={view.closes_in} />{/if}
    <!-- Well away from "end turn", which a late tap would otherwise land on. -->
    {#if table.frame}
      <button class="button tool" data-control="skip" onclick={() => table.playback.skip()}>
        {t('button-skip')}<Icon name="skip" />
      </button>
    {:else if picker.picked.length}
      <button class="button tool" data-control="cancel" onclick={() => picker.cancel()}>
        <Icon name="close" />{t('button-cancel')}
      </button>
    {:else if company.question}
      <button
        class="button tool primary"
        data-control="answer"
        onclick={() => (company.postponed = undefined)}
      >
        {t('consent-answer')}
      </button>
    {:else if company.request}
      <button class="button tool" data-control="withdraw" onclick={() => table.withdraw()}>
        <Icon name="close" />{t('consent-withdraw')}
      </button>
    {:else if table.compact && coach.available}
      {@render coachButton()}
    {/if}
  </div>

  <div class={['buttons', { shared: company.shared }]}>
    {#if !table.compact}<PeopleButton {table} />{/if}
    <TalkButtons {table} />
    {#if !table.compact}<GoalCard {table} />{/if}
    {#if !table.compact && coach.available}{@render coachButton()}{/if}
    {#if table.key}
      <button
        class="button tool"
        disabled={!table.undoable}
        title={t('button-undo')}
        data-control="undo"
        onclick={() => table.undo()}
      >
        <Icon name="undo" />
        <span class={{ unseen: terse || coach.available }}>{t('button-undo')}</span>
      </button>
      {#if !over && box.game.windows !== false && !table.guide}
        <button
          class={['button tool', { stacked: terse }]}
          aria-pressed={hold}
          disabled={settings.stepByStep}
          title={t('button-hold.hint')}
          data-control="hold"
          onclick={({ currentTarget }) => toggleHold(currentTarget)}
        >
          <Icon name="pause" size={terse ? 14 : undefined} />
          {t('button-hold')}
        </button>
      {/if}
    {/if}

    <!-- A lesson's line takes the place of the one that counts them, and the hands are shut. -->
    {#if table.guide && table.compact && typeof actions === 'number'}
      <span class="actions" data-actions>{t('actions-left', { actions })}</span>
    {/if}

    {#each buttons as id (id)}
      <button
        class={['button extra', { primary: picker.cost(id) === 0 }]}
        data-pick={id}
        data-lit
        onclick={({ currentTarget }) => picker.tap(id, currentTarget)}
      >
        {t(`pick-${id.replaceAll(':', '-')}`)}
      </button>
    {/each}

    {#if view.ended}
      <a class="button main primary" href="/">{t('to-shelf')}</a>
    {:else if over}
      <button class="button main primary" data-control="result" onclick={showEnd}>
        {t('button-result')}
      </button>
    {:else if table.key && !slim}
      <!-- Not `disabled`, so that it keeps the focus from one draw to the next. -->
      <button
        class={['button main', { primary: urged }]}
        aria-disabled={!closable}
        data-control={closing}
        data-pick={closing}
        data-lit={closable ? '' : undefined}
        onclick={close}
      >
        {t(`button-${closing}`)}<Icon name="next" />
      </button>
    {/if}
  </div>
</section>

<style>
  section {
    display: flex;
    gap: var(--space-4);
    align-items: center;
    min-height: 64px;
    padding: 6px 10px 8px var(--space-4);
    border-radius: 20px;
  }

  .line {
    display: flex;
    flex: 1;
    gap: var(--space-2);
    align-items: center;
    min-width: 0;
    font: 600 1.15rem / 1.15 var(--font-title);
    overflow-wrap: anywhere;
  }

  p {
    flex: 1;
  }

  .adrift {
    color: var(--danger);
  }

  .buttons {
    display: flex;
    gap: var(--space-2);
  }

  .tool {
    flex: none;
    gap: 6px;
    padding: 0 var(--space-3);
    font: 800 var(--text-s) var(--font-text);
  }

  /* Its sign alone would be taken for a pause in the game. */
  .stacked {
    flex-direction: column;
    gap: 0;
    width: 60px;
    padding: 0;
    font-size: 0.6875rem;
    line-height: 1;
  }

  .actions {
    flex: 0 1 76px;
    align-self: center;
    color: var(--accent);
    font-size: var(--text-s);
    font-weight: 800;
    line-height: 1.1;
    text-align: center;
  }

  .extra:not(.primary) {
    --edge: var(--lit-deep);
  }

  .main {
    min-width: 156px;
    white-space: nowrap;
  }

  .main[aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
  }

  .compact {
    flex-direction: column;
    gap: 6px;
    align-items: stretch;
    padding: var(--space-2) 10px 12px;
  }

  .compact .line {
    flex: none;
    /* Two lines, so that the board doesn't jump when the sentence changes. */
    min-height: var(--target);
    font-size: var(--text-m);
  }

  .slim {
    flex-direction: row;
    align-items: center;
    min-height: 0;
    padding-block: 6px var(--space-2);
  }

  .compact.slim .line {
    flex: 1;
    font-size: 0.8125rem;
  }

  .guided {
    box-shadow:
      inset 0 0 0 3px #c2185b,
      var(--shadow-m);
  }

  /* Room for a lesson's longest step. */
  .guided .line {
    min-height: 3.6em;
  }

  .guided.compact .line {
    min-height: 5.9em;
    font-size: 0.9375rem;
  }

  .compact .shared {
    flex-wrap: wrap;
    gap: var(--space-2) 6px;
  }

  .compact .buttons .tool {
    padding: 0;
  }

  .compact .main,
  .compact .extra {
    flex: 1 1 auto;
    gap: var(--space-1);
    min-width: min-content;
    padding: 0 var(--space-2);
    font-size: 0.9375rem;
  }

  /* Several of a game's buttons break their words over two lines, then take a second row. */
  .compact .buttons:has(.extra + .extra) {
    flex-wrap: wrap;
    gap: 6px;
  }

  .compact .buttons:has(.extra + .extra) :is(.main, .extra) {
    flex-basis: 0;
    padding: 0 6px;
    font-size: 0.8125rem;
    white-space: normal;
  }

  .compact .extra ~ .main :global(svg) {
    display: none;
  }

  /* Beside chat and pointing, the arrow would cost a narrow phone a whole row. */
  @media (max-width: 389px) {
    .shared .main :global(svg) {
      display: none;
    }
  }
</style>
