<script lang="ts">
  import type { LiveTable } from '../table/table.svelte';
  import type { Errand } from './errand.svelte';

  let { table, errand }: { table: LiveTable; errand: Errand } = $props();
</script>

{#if errand.trouble}<p role="alert">{table.refusal(errand.trouble)}</p>{/if}

<style>
  p {
    color: var(--danger);
    font-weight: 700;
  }
</style>
