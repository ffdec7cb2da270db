<script lang="ts">
  import TablePage from '../table/TablePage.svelte';
  import type { Lesson } from './lesson.svelte';
  import Pointer from './Pointer.svelte';

  let { lesson }: { lesson: Lesson } = $props();

  const { table, step } = $derived(lesson);
  const asking = $derived(['menu', 'warning'].includes(table.picker.popup?.kind ?? ''));

  $effect(() => lesson.keepUp());
</script>

<TablePage {table} />

{#if table.ready && !table.view.outcome && !asking}
  <Pointer {table} shown={step.move ? undefined : (step.show ?? [])} />
{/if}
