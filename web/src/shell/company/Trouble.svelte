<script lang="ts">
  import { untrack } from 'svelte';
  import type { LiveTable } from '../table/table.svelte';
  import type { Errand } from './errand.svelte';

  let { table, errand }: { table: LiveTable; errand: Errand } = $props();

  // The line is back, or the server has stored something since.
  const revision = $derived(table.view.revision);
  $effect(() => {
    void revision;
    if (table.connected) untrack(() => errand.forgetPassing());
  });
</script>

{#if errand.trouble}<p role="alert">{table.refusal(errand.trouble)}</p>{/if}

<style>
  p {
    color: var(--danger);
    font-weight: 700;
  }
</style>
