<!-- What has just happened to this person, over the top of the board. -->
<script lang="ts">
  import { seatId } from '../table/names';
  import type { LiveTable } from '../table/table.svelte';
  import Icon from '../ui/Icon.svelte';
  import { capital } from '../words';
  import BotRemark from './BotRemark.svelte';
  import ChatLine from './ChatLine.svelte';

  let { table }: { table: LiveTable } = $props();

  const { t, company } = $derived(table);
  const { asking } = $derived(table.view);
  let seen = $state<number>();
</script>

{#snippet notice(text: string, dismiss: () => void)}
  <div class="panel notice" data-notice>
    <p>{capital(text)}</p>
    <button class="button round" aria-label={t('button-close')} onclick={dismiss}>
      <Icon name="close" />
    </button>
  </div>
{/snippet}

<div class="notices" aria-live="polite">
  {#if company.unseated}
    {@render notice(t('seat-gone'), () => (company.unseated = false))}
  {/if}
  {#if asking && asking.refused_by !== null && asking.person === company.person && asking.number !== seen}
    {@render notice(
      t('consent-refused', { seat: seatId(asking.refused_by) }),
      () => (seen = asking.number),
    )}
  {/if}
  <BotRemark {table} />
  {#if company.chat.glimpse}
    <div class="panel glimpse"><ChatLine {table} line={company.chat.glimpse} /></div>
  {/if}
</div>

<style>
  .notices {
    position: relative;
    z-index: 6;
    display: grid;
    grid-area: board;
    gap: var(--space-2);
    place-content: start center;
    justify-items: center;
    pointer-events: none;
  }

  .panel {
    max-width: 440px;
    animation: drop 260ms var(--ease);
  }

  .notice {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    padding: 6px 6px 8px var(--space-4);
    font-weight: 750;
    overflow-wrap: anywhere;
    pointer-events: auto;
  }

  .glimpse {
    padding: var(--space-1);
  }

  @keyframes drop {
    from {
      opacity: 0;
      translate: 0 -12px;
    }
  }
</style>
