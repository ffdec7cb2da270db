<!-- What a bot has just said of its plan. It stays in the log. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Message } from '../../api/types';
  import Mark from '../table/Mark.svelte';
  import { isRemark } from '../table/remarks';
  import type { LiveTable } from '../table/table.svelte';
  import { capital } from '../words';

  let { table }: { table: LiveTable } = $props();

  const SHOWN = 7000;

  const latest = $derived(table.log.findLastIndex(isRemark));
  let heard: number | undefined;
  let remark = $state.raw<Message>();

  $effect(() => {
    // Not one from before the page was opened, nor one that an undo uncovers.
    const isNew = heard !== undefined && latest > heard;
    heard = latest;
    remark = isNew ? untrack(() => table.log[latest]) : undefined;
    const timer = setTimeout(() => (remark = undefined), SHOWN);
    return () => clearTimeout(timer);
  });
</script>

<!-- The log reads it out. -->
{#if remark}
  <p class="panel" aria-hidden="true" data-remark>
    <Mark {table} seat={String(remark.args.speaker)} size={26} />
    <span>{capital(table.t(remark.code, remark.args))}</span>
  </p>
{/if}

<style>
  p {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    max-width: 440px;
    padding: 6px var(--space-3) 8px var(--space-2);
    font-size: var(--text-s);
    font-style: italic;
    font-weight: 700;
    overflow-wrap: anywhere;
  }
</style>
