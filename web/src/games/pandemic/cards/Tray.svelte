<!-- The cards of a discard pile that can be picked now, spread over the top of the map. -->
<script lang="ts">
  import { named, type Pandemic } from '../scene';
  import Ticket from './Ticket.svelte';

  const { table, kind }: { table: Pandemic; kind: 'infection' | 'discarded' } = $props();

  const { t } = $derived(table);
  const cards = $derived(named(table.picker.lit, kind));
  const infection = $derived(kind === 'infection');

  function label(card: string): string {
    const cubes = Object.values(table.scene.cubes[card] ?? {});
    const count = cubes.reduce((sum, some) => sum + some, 0);
    return infection ? t('infection-label', { card, count }) : t('about-event', { card });
  }
</script>

{#if cards.length}
  <section class="panel" aria-label={t(`tray-${kind}`)}>
    <h2 class="caption">{t(`tray-${kind}`)}</h2>
    {#each cards as card (card)}
      <div {@attach table.pick(`${kind}:${card}`, label(card))}>
        <Ticket {table} {card} {infection} />
      </div>
    {/each}
  </section>
{/if}

<style>
  section {
    position: absolute;
    /* Beside the goal's button. */
    inset: 0 auto auto 100px;
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    align-items: center;
    max-width: min(760px, 100% - 108px);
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
    width: 78px;
    border-radius: 7px;
    box-shadow:
      0 0 0 2px var(--lit),
      0 0 0 3px var(--lit-deep);
  }
</style>
