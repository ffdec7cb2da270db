<script lang="ts">
  import { untrack } from 'svelte';
  import type { LiveTable } from '../table/table.svelte';
  import type { RequestQueue } from './request-queue.svelte';

  let { table, requests }: { table: LiveTable; requests: RequestQueue } = $props();

  // The line is back, or the server has stored something since.
  const revision = $derived(table.view.revision);
  $effect(() => {
    void revision;
    if (table.connected) untrack(() => requests.forgetPassing());
  });
</script>

{#if requests.trouble}<p role="alert">{table.refusal(requests.trouble)}</p>{/if}

<style>
  p {
    color: var(--danger);
    font-weight: 700;
  }
</style>
