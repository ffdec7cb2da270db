<!-- On a phone, the end of the log: always read out, and shown where a column has room for it. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import type { LiveTable } from './table.svelte';

  /** `quiet` is for when the whole log is open, and is read out instead. */
  let { table, quiet }: { table: LiveTable; quiet: boolean } = $props();

  const EVENTS = 24;
  const upright = new MediaQuery('(orientation: portrait)');
</script>

<div class={upright.current ? 'unseen' : 'latest'} aria-live={quiet ? 'off' : 'polite'}>
  {#each table.log.slice(-EVENTS) as event (event)}
    {const sentence = $derived(table.tell(event))}
    {#if sentence}<p class={{ turn: event.code === 'turn_began' }}>{sentence}</p>{/if}
  {/each}
</div>

<style>
  .latest {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    justify-content: end;
    overflow: clip;
    color: var(--ink-soft);
    font-size: 0.8125rem;
    line-height: 1.3;
    mask-image: linear-gradient(transparent, #000 30px);
    container-type: size;
  }

  p {
    padding: 0 var(--space-1);
  }

  .turn {
    font-weight: 800;
  }

  /* Half a line would only be clutter. */
  @container (max-height: 36px) {
    p {
      opacity: 0;
    }
  }
</style>
