<script lang="ts">
  import type { Message } from '../../api/types';
  import type { LiveTable } from '../table/table.svelte';
  import { capital } from '../words';

  let { table, reasons }: { table: LiveTable; reasons: Message[] } = $props();
</script>

{#if reasons.length}
  <h3 class="caption">{table.t('coach-why')}</h3>
  <ul data-reasons>
    {#each reasons as reason (reason)}
      <li>{capital(table.t(`because-${reason.code}`, reason.args))}</li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: grid;
    gap: var(--space-1);
    padding-left: 1.1em;
    list-style: disc;
    overflow-wrap: anywhere;
  }
</style>
