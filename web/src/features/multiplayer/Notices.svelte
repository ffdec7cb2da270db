<!-- What has just happened to this person, as messages under the prompt. -->
<script lang="ts">
  import Message from '../table/Message.svelte';
  import { seatId } from '../../components/names';
  import type { LiveTable } from '../table/table.svelte';
  import { capital } from '../../i18n/messages';
  import BotRemark from './BotRemark.svelte';
  import { speaker } from './speakers';

  let { table }: { table: LiveTable } = $props();

  const { t, multiplayer } = $derived(table);
  const { asking } = $derived(table.view);
  let seen = $state<number>();
</script>

{#snippet notice(text: string, dismiss: () => void)}
  <Message onclose={dismiss} data-notice>{capital(text)}</Message>
{/snippet}

<div class="notices" aria-live="polite">
  {#if multiplayer.notice}
    {@render notice(t(multiplayer.notice), () => (multiplayer.notice = undefined))}
  {/if}
  {#if asking && asking.refused_by !== null && asking.person === multiplayer.person && asking.number !== seen}
    {@render notice(
      t('consent-refused', { seat: seatId(asking.refused_by) }),
      () => (seen = asking.number),
    )}
  {/if}
  <BotRemark {table} />
  {#if multiplayer.chat.glimpse}
    {const line = $derived(multiplayer.chat.glimpse)}
    <Message onclose={() => (multiplayer.chat.glimpse = undefined)}>
      <b><bdi>{speaker(table, line).name}</bdi></b> <bdi class="said">{line.text}</bdi>
    </Message>
  {/if}
</div>

<style>
  .notices {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
  }

  /* The chat has the rest. */
  b,
  .said {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .said {
    flex: 1;
    font-weight: 550;
  }
</style>
