<!-- Tells a player that the others have opened a new table, where a seat waits. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { RequestQueue } from '../multiplayer/request-queue.svelte';
  import Question from '../multiplayer/Question.svelte';
  import Trouble from '../multiplayer/Trouble.svelte';
  import type { LiveTable } from '../table/table.svelte';
  import Icon from '../../components/ui/Icon.svelte';
  import { joinNextTable, nextTable } from './nextTable';

  let { table }: { table: LiveTable } = $props();

  const { t } = $derived(table);
  const requests = new RequestQueue();
  let open = $state(false);

  onMount(async () => {
    // That table may have been deleted since.
    const next = await nextTable(table).catch(() => undefined);
    open = Boolean(next?.waiting.length);
  });
</script>

{#if open}
  <Question title={t('next-table')} onclose={() => (open = false)}>
    {#snippet emblem()}<Icon name="undo" size={36} />{/snippet}
    <p>{t('next-table.hint')}</p>
    <Trouble {table} {requests} />
    {#snippet answers()}
      <button class="button" data-control="not-now" onclick={() => (open = false)}>
        {t('next-table-decline')}
      </button>
      <button
        class="button primary"
        data-control="join-next"
        onclick={() => requests.run(() => joinNextTable(table))}
      >
        {t('next-table-join')}
      </button>
    {/snippet}
  </Question>
{/if}
