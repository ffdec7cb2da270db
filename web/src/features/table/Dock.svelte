<!-- Under the board: the prompt and the buttons. On a phone, the hint and the hand too. -->
<script lang="ts">
  import CoachStrip from '../coach/CoachStrip.svelte';
  import HintButton from '../coach/HintButton.svelte';
  import PhysicalGame from '../physical-game/PhysicalGame.svelte';
  import HandStrip from './HandStrip.svelte';
  import PickButtons from './PickButtons.svelte';
  import PromptBar from './PromptBar.svelte';
  import PromptLine from './PromptLine.svelte';
  import type { SheetName } from './sheet';
  import type { LiveTable } from './table.svelte';
  import Tools from './Tools.svelte';

  interface Props {
    table: LiveTable;
    sheet: SheetName | null;
    toggle: (sheet: SheetName) => void;
    showGoal: () => void;
    showEnd: () => void;
  }

  let { table, sheet, toggle, showGoal, showEnd }: Props = $props();

  const { t, compact, picker } = $derived(table);
  const game = $derived(table.box.game);
  // While the table only waits for a real card, the cards to choose from need the hand's room.
  const dealing = $derived(table.entry && table.view.to_act === null);
  const slim = $derived(
    compact && table.entry !== null && !game.buttons?.flat().some((id) => picker.lit.has(id)),
  );
</script>

{#if table.view.by_hand}<div class={['companion', { compact }]}><PhysicalGame {table} /></div>{/if}

<section
  class={[compact ? 'compact' : 'panel', { guided: table.guide, slim }]}
  aria-label={t('table-controls')}
>
  {#if compact && table.coach.open}
    <div class="row">
      <CoachStrip {table} expanded={sheet === 'coach'} ontoggle={() => toggle('coach')} />
    </div>
  {/if}
  <PromptLine {table} />
  {#if compact}
    <div class="row tray" data-tray data-board>
      {#if game.Tray}<game.Tray {table} />{/if}
    </div>
    {#if !dealing}
      <div class="row hand">
        <HandStrip {table} expanded={sheet === 'hands'} ontoggle={() => toggle('hands')} />
      </div>
    {/if}
  {:else}
    <div class="tools">
      <PickButtons {table} /><Tools {table} {showGoal} /><HintButton {table} />
    </div>
  {/if}
  <div class="bar"><PromptBar {table} {slim} {showEnd} /></div>
</section>

<style>
  .panel {
    display: flex;
    gap: var(--space-2);
    align-items: end;
    padding: 5px 10px 7px var(--space-4);
    border-radius: 20px;
  }

  .panel.guided {
    box-shadow:
      inset 0 0 0 3px #c2185b,
      var(--shadow-m);
  }

  .tools {
    display: flex;
    gap: var(--space-2);
  }

  .panel > :is(.tools, .bar) {
    margin-bottom: var(--space-1);
  }

  .companion.compact {
    min-height: 0;
    overflow: hidden auto;
  }

  /* A long list of things to do comes before the next move, and needs its room. */
  .companion.compact:has(:global(.long)) + section {
    display: none;
  }

  section.compact {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
  }

  .compact > :global(*) {
    grid-column: 1 / -1;
  }

  .row {
    margin-bottom: var(--space-1);
  }

  .row:first-child {
    margin: 2px 0 0;
  }

  .tray {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    max-height: 45dvh;
    overflow: hidden auto;
  }

  /* A tray takes the hand's place. */
  .tray:not(:has(:global(*))),
  .tray:has(:global(*)) + .hand {
    display: none;
  }

  /* The buttons go beside the prompt. */
  .slim > :global(.line) {
    grid-area: 2 / 1;
  }

  .slim > .bar {
    grid-area: 2 / 2;
    margin-left: 6px;
  }

  .slim > .row:first-child {
    grid-row: 1;
  }

  .slim > :is(.tray, .hand) {
    grid-row: 3;
  }
</style>
