<!-- The cards of a discard pile that can be picked now, spread over the top of the map. -->
<script lang="ts">
  import { named, threatOn, withShortName, type Pandemic } from '../scene';
  import Threat from './Threat.svelte';
  import Ticket from './Ticket.svelte';

  const { table, kind }: { table: Pandemic; kind: 'infection' | 'discarded' } = $props();

  const { t } = $derived(table);
  const cards = $derived(named(table.picker.lit, kind));
  const infection = $derived(kind === 'infection');

  function label(card: string): string {
    return infection
      ? t('infection-label', { card, ...threatOn(table, card) })
      : t('about-event', { card });
  }
</script>

{#if cards.length}
  <section class="panel" aria-label={t(`tray-${kind}`)}>
    <h2 class="caption">{t(`tray-${kind}`)}</h2>
    {#each cards as card (card)}
      <div {@attach table.pick(`${kind}:${card}`, withShortName(table, card, label(card)))}>
        <Ticket {table} {card} {infection} />
        {#if infection}<Threat {table} {card} top="3px" />{/if}
      </div>
    {/each}
  </section>
{/if}

<style>
  section {
    position: absolute;
    inset: 0 auto auto var(--space-2);
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    align-items: center;
    max-width: min(760px, 100% - var(--space-4));
    max-height: 100%;
    padding: var(--space-2);
    overflow: hidden auto;
    pointer-events: auto;
  }

  h2 {
    width: 78px;
    font-size: 0.6875rem;
    letter-spacing: 0;
  }

  div {
    position: relative;
    width: 78px;
    border-radius: 7px;
    box-shadow:
      0 0 0 2px var(--lit),
      0 0 0 3px var(--lit-deep);
  }
</style>
