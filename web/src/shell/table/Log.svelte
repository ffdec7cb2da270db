<script lang="ts">
  import Mark from './Mark.svelte';
  import type { LiveTable } from './table.svelte';

  let { table }: { table: LiveTable } = $props();

  const game = $derived(table.box.game);
  let scroller: HTMLElement;
  let height = $state(0);
  // Somebody who has scrolled back is reading, and is left there.
  let following = true;

  $effect(() => {
    if (!table.log.length || !height || !following) return;
    // With the next frame, or the page would be laid out once more, half changed.
    const frame = requestAnimationFrame(() => (scroller.scrollTop = scroller.scrollHeight));
    return () => cancelAnimationFrame(frame);
  });

  function onscroll() {
    following = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 60;
  }
</script>

<!-- A box that scrolls must be reachable by keyboard. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  role="log"
  aria-label={table.t('table-log')}
  tabindex="0"
  bind:this={scroller}
  bind:clientHeight={height}
  {onscroll}
>
  {#each table.log as event, index (index)}
    {const sentence = $derived(table.tell(event))}
    {#if sentence && event.code === 'turn_began'}
      <p class="turn">
        <Mark {table} seat={String(event.args.seat)} size={16} />
        {sentence}
      </p>
    {:else if sentence}
      <p class={game.cues[event.code]?.tone}>{sentence}</p>
    {/if}
  {/each}
</div>

<style>
  div {
    flex: 1;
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
