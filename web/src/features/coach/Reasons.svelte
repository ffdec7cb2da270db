<script lang="ts">
  import type { Message } from '../../transport/types';
  import type { LiveTable } from '../table/table.svelte';
  import { capital } from '../../i18n/messages';

  interface Props {
    table: LiveTable;
    reasons: Message[];
    drawbacks?: Message[];
  }

  let { table, reasons, drawbacks = [] }: Props = $props();
</script>

{#snippet items(messages: Message[])}
  {#each messages as message (message)}
    <li>{capital(table.t(`because-${message.code}`, message.args))}</li>
  {/each}
{/snippet}

{#if reasons.length}
  <h3 class="caption">{table.t('coach-why')}</h3>
  <ul data-reasons>{@render items(reasons)}</ul>
{/if}
{#if drawbacks.length}
  <h3 class="caption">{table.t('coach-but')}</h3>
  <ul data-drawbacks>{@render items(drawbacks)}</ul>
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
