<script lang="ts">
  import { untrack } from 'svelte';
  import BoardMarks from '../coach/BoardMarks.svelte';
  import TablePage from '../table/TablePage.svelte';
  import type { Replay } from './replay.svelte';
  import Timeline from './Timeline.svelte';
  import Verdict from './Verdict.svelte';

  let { replay }: { replay: Replay } = $props();

  const { table, decision } = $derived(replay);
  const drawn = $derived((replay.isAnswered ? decision?.better : decision?.played) ?? []);

  $effect(() => {
    const { seat } = replay;
    return untrack(() => replay.analyse(seat));
  });
</script>

<svelte:head><title>{table.t('review')} · {table.t('title')} · Rescapés</title></svelte:head>

{#snippet bar()}<Timeline {replay} />{/snippet}
{#snippet aside()}<Verdict {replay} />{/snippet}
{#snippet marks()}<BoardMarks {table} steps={drawn} />{/snippet}

<TablePage {table} review={{ bar, aside, marks }} />
