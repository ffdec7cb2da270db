<script lang="ts">
  import { logLines } from './log-lines';
  import Mark from './Mark.svelte';
  import type { LiveTable } from './table.svelte';

  let { table }: { table: LiveTable } = $props();

  const game = $derived(table.box.game);
  const handovers = $derived(table.view.lineups.map(({ since }) => since));
  const lines = $derived(logLines(table.log, game.cues, handovers));
</script>

<!-- A box that scrolls must be reachable by keyboard. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div role="log" aria-label={table.t('table-log')} tabindex="0">
  <div class="lines">
    {#each lines as line (line.index)}
      {const event = $derived(line.event)}
      {const index = $derived(line.index)}
      {const sentence = $derived(table.tell(event, index))}
      {#if sentence && event.code === 'turn_began'}
        <p class="turn">
          <Mark {table} seat={String(event.args.seat)} size={16} />
          {sentence}
        </p>
      {:else if sentence}
        <p class={game.cues[event.code]?.tone}>
          {line.times > 1 ? table.t('log-repeated', { sentence, times: line.times }) : sentence}
        </p>
      {/if}
    {/each}
  </div>
</div>

<style>
  /* Reversed, a box scrolls from its foot: it follows the game, unless its reader has gone back. */
  [role='log'] {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    min-height: 0;
    padding: var(--space-2) var(--space-2) 0;
    overflow-y: auto;
    font-size: 0.8125rem;
    mask-image: linear-gradient(transparent, #000 14px);
    outline-offset: -3px;
    scrollbar-color: var(--line) transparent;
    scrollbar-width: thin;
    user-select: text;
  }

  .lines {
    flex: 1 0 auto;
  }

  p {
    position: relative;
    padding: 2px 0 2px 20px;
    overflow-wrap: anywhere;
  }

  p:not(.turn)::before {
    position: absolute;
    left: 0;
    width: 16px;
    color: var(--ink-soft);
    content: '·';
    content: '·' / '';
    font-weight: 900;
    text-align: center;
  }

  p.good::before {
    color: var(--success);
    content: '+';
    content: '+' / '';
  }

  p.bad::before {
    color: var(--danger);
    content: '!';
    content: '!' / '';
  }

  .turn {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    margin-top: 6px;
    padding: 6px 0 2px;
    border-top: 1px solid var(--line);
    font-weight: 800;
  }
</style>
