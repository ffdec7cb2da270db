<!-- Whose decision it is and what is wanted, with any message under it. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import HintButton from '../coach/HintButton.svelte';
  import Countdown from '../multiplayer/Countdown.svelte';
  import Notices from '../multiplayer/Notices.svelte';
  import Icon from '../../components/ui/Icon.svelte';
  import Answer from './Answer.svelte';
  import Mark from './Mark.svelte';
  import { promptLine } from './prompt';
  import type { LiveTable } from './table.svelte';

  let { table }: { table: LiveTable } = $props();

  type IconName = ComponentProps<typeof Icon>['name'];

  const { t, picker, view, multiplayer, compact } = $derived(table);
  const seat = $derived(table.players.find(({ awaited }) => awaited)?.seat ?? table.scene.active);
  const over = $derived(table.over && !table.frame);
</script>

{#snippet tool(control: string, icon: IconName, label: string, onclick: () => void)}
  <button class={['button', { round: compact }]} title={label} data-control={control} {onclick}>
    <Icon name={icon} /><span class={{ unseen: compact }}>{label}</span>
  </button>
{/snippet}

<div class={['line', { compact, guided: table.guide }]}>
  {#if !over && !compact}<Mark {table} {seat} size={34} />{/if}
  <div class="words">
    <!-- The log already reads the events out. -->
    <p class={{ adrift: !table.connected }} aria-live={table.frame ? 'off' : 'polite'} data-prompt>
      {promptLine(table)}
    </p>
    <Answer {table} />
    <Notices {table} />
  </div>
  {#if view.closes_in !== null && !table.frame}<Countdown seconds={view.closes_in} />{/if}
  <!-- Well away from "end turn", which a late tap would otherwise land on. -->
  {#if table.frame}
    {@render tool('skip', 'skip', t('button-skip'), () => table.playback.skip())}
  {:else if picker.picked.length}
    {@render tool('cancel', 'close', t('button-cancel'), () => picker.cancel())}
  {:else if multiplayer.question}
    <button
      class="button primary"
      data-control="answer"
      onclick={() => (multiplayer.postponed = undefined)}
    >
      {t('consent-answer')}
    </button>
  {:else if multiplayer.request}
    {@render tool('withdraw', 'close', t('consent-withdraw'), () => table.withdraw())}
  {:else if compact}
    <HintButton {table} />
  {/if}
</div>

<style>
  .line {
    display: flex;
    flex: 1;
    gap: var(--space-2);
    align-items: center;
    min-width: 0;
    /* Room for a message too, so that the board keeps still when one comes. */
    min-height: 52px;
  }

  @media (min-height: 760px) {
    .line:not(.compact) {
      min-height: 66px;
    }
  }

  @media (min-height: 860px) {
    .line:not(.compact) {
      min-height: 74px;
    }
  }

  .words {
    display: grid;
    flex: 1;
    gap: 2px;
    min-width: 0;
  }

  p {
    font: 600 1.15rem / 1.15 var(--font-title);
    overflow-wrap: anywhere;
  }

  .words:has(:global([data-message])) p {
    font-size: 0.9375rem;
  }

  .adrift {
    color: var(--danger);
  }

  /* It keeps its place however long the prompt is. */
  .line > :global(.button) {
    align-self: end;
    margin-bottom: var(--space-1);
  }

  .button {
    flex: none;
    gap: 6px;
    font-size: var(--text-s);
  }

  .button:not(.round) {
    padding: 0 var(--space-3);
  }

  .compact {
    gap: 6px;
    min-height: 50px;
    padding-left: var(--space-1);
    --message-size: var(--text-xs);
  }

  .compact p {
    font-size: 0.9375rem;
  }

  .compact .words:has(:global([data-message])) p {
    font-size: 0.8125rem;
  }

  /* Room for a lesson's longest step. */
  .guided {
    min-height: 66px;
  }

  .guided.compact {
    min-height: 84px;
  }

  .guided.compact p {
    font-size: var(--text-s);
  }
</style>
