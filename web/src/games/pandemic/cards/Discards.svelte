<!-- The cards of a discard pile, or just drawn, that can be picked now. -->
<script lang="ts">
  import Icon from '../../../components/ui/Icon.svelte';
  import { named, threatOn, withShortName, type Pandemic } from '../scene';
  import Threat from './Threat.svelte';
  import Ticket from './Ticket.svelte';

  interface Props {
    table: Pandemic;
    kind: 'infection' | 'discarded' | 'archive' | 'mutation';
    onclose?: () => void;
  }

  const { table, kind, onclose }: Props = $props();

  const { t } = $derived(table);
  const cards = $derived(named(table.picker.lit, kind));
  const infection = $derived(kind === 'infection');

  function label(card: string): string {
    if (kind === 'archive') return t(`card-${card}`);
    if (kind === 'mutation') return `${t(`card-${card}`)}. ${t(`card-${card}.effect`)}`;
    return infection
      ? t('infection-label', { card, ...threatOn(table, card) })
      : t('about-event', { card });
  }
</script>

{#if cards.length}
  <section class={{ panel: !table.compact }} aria-label={t(`tray-${kind}`)}>
    <h2 class="caption">{t(`tray-${kind}`)}</h2>
    {#each cards as card (card)}
      <div {@attach table.pick(`${kind}:${card}`, withShortName(table, card, label(card)))}>
        <Ticket {table} {card} {infection} />
        {#if infection}<Threat {table} {card} top="3px" />{/if}
      </div>
    {/each}
    {#if onclose}
      <button
        class="button"
        aria-label={t('button-close')}
        data-control="close-tray"
        onclick={onclose}
      >
        <Icon name="close" />
      </button>
    {/if}
  </section>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(60px, 1fr));
    gap: 7px;
    padding: var(--space-1) 3px 3px;
  }

  .panel {
    padding: var(--space-3);
  }

  h2 {
    align-self: center;
    font-size: 0.625rem;
    letter-spacing: 0;
  }

  .panel h2 {
    grid-column: 1 / -1;
  }

  div {
    position: relative;
    border-radius: 7px;
    box-shadow:
      0 0 0 2px var(--lit),
      0 0 0 3px var(--lit-deep);
  }

  button {
    grid-column-end: -1;
    padding: 0;
  }
</style>
