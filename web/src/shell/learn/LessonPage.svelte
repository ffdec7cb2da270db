<script lang="ts">
  import TablePage from '../table/TablePage.svelte';
  import type { Lesson } from './lesson.svelte';
  import Pointer from './Pointer.svelte';

  let { lesson }: { lesson: Lesson } = $props();

  const { table, step } = $derived(lesson);
  const selector = (id: string) => (id.startsWith('[') ? id : `[data-pick="${id}"]`);
  const touchable = $derived([...table.picker.lit].map((id) => `${selector(id)}[data-lit]`));
  const asking = $derived(['menu', 'warning'].includes(table.picker.popup?.kind ?? ''));

  $effect(() => lesson.keepUp());
</script>

<TablePage {table} />

{#if table.ready && !table.view.outcome && !asking}
  <Pointer
    selectors={step.move ? touchable : (step.show ?? []).map(selector)}
    touch={step.move !== undefined}
    focus={touchable[0]}
  />
{/if}
