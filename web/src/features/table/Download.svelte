<script lang="ts">
  import Icon from '../../components/ui/Icon.svelte';
  import { downloadRecord } from '../home/download';
  import { RequestQueue } from '../multiplayer/request-queue.svelte';
  import Trouble from '../multiplayer/Trouble.svelte';
  import type { LiveTable } from './table.svelte';

  let { table }: { table: LiveTable } = $props();

  const requests = new RequestQueue();
</script>

{#if !table.guide}
  <button
    class="button"
    data-control="download"
    onclick={() => requests.run(() => downloadRecord(table.view))}
  >
    <Icon name="download" />{table.t('table-download')}
  </button>
  <Trouble {table} {requests} />
{/if}
