<!-- What a bot has just said of its plan. It stays in the log. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Message as Remark } from '../../transport/types';
  import Mark from '../table/Mark.svelte';
  import Message from '../table/Message.svelte';
  import { isRemark } from '../table/remarks';
  import type { LiveTable } from '../table/table.svelte';
  import { capital } from '../../i18n/messages';

  let { table }: { table: LiveTable } = $props();

  const SHOWN = 7000;

  const latest = $derived(table.log.findLastIndex(isRemark));
  let heard: number | undefined;
  let remark = $state.raw<Remark>();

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
  <Message onclose={() => (remark = undefined)} data-remark>
    <Mark {table} seat={String(remark.args.speaker)} size={20} />
    <i aria-hidden="true">{capital(table.t(remark.code, remark.args))}</i>
  </Message>
{/if}
