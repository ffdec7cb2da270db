<!-- A hand in one row or two. The Planner's stored event lies with it, outside the limit. -->
<script lang="ts">
  import { roleOf } from '../../../components/team';
  import Hand from '../../../components/Hand.svelte';
  import Sign from '../art/Sign.svelte';
  import { cityOf, named, withShortName, type Pandemic } from '../scene';
  import { isTrayOpen, setTrayOpen } from './planner.svelte';
  import Ticket from './Ticket.svelte';
  import Samples from './Samples.svelte';

  const { table, seat, slim }: { table: Pandemic; seat: string; slim?: boolean } = $props();

  /** A phone's row holds this many cards, and looks empty with fewer places than `FEWEST`. */
  const MOST = 7;
  const FEWEST = 5;

  const { scene, components, t } = $derived(table);
  const stored = $derived(
    scene.stored && roleOf(scene, seat) === 'contingency_planner' ? [scene.stored] : [],
  );
  const cards = $derived([...(scene.hands[seat] ?? []), ...stored]);
  const limit = $derived(scene.hand_limits[seat] + stored.length);
  const mayStore = $derived(
    seat === scene.active && named(table.picker.lit, 'discarded').length > 0,
  );
  const samples = $derived(
    roleOf(scene, seat) === 'field_operative' ? Object.entries(scene.samples ?? {}) : [],
  );
  const extras = $derived(Number(mayStore) + Number(samples.length > 0));
  const taken = $derived(cards.length + extras);
  const places = $derived(Math.max(slim ? FEWEST : limit, taken));
  // Two mats are wide enough for one row, which leaves the map more height.
  const isRow = $derived(slim ? places <= MOST : !table.compact && table.players.length === 2);
  const columns = $derived(isRow ? places : Math.ceil(places / 2));

  function about(card: string): string {
    const colour = cityOf(components, card)?.colour;
    if (colour) return t('about-city-card', { card, colour });
    return t(stored.includes(card) ? 'about-stored' : 'about-event', { card });
  }

  const target = (card: string) =>
    table.pick(
      `card:${seat}:${card}`,
      withShortName(table, card, t('hand-label', { seat, about: about(card) })),
      () => about(card),
    );
</script>

<div>
  <Hand {cards} {target} {columns} limit={places - extras} beat={table.beat}>
    {#snippet face(card)}<Ticket {table} {card} />{/snippet}
    {#snippet extra()}
      {#if samples.length}<Samples {table} {samples} />{/if}
      {#if mayStore}
        <button
          class="button primary"
          aria-label={t('tray-open')}
          aria-expanded={isTrayOpen(table)}
          title={t('tray-open')}
          data-control="tray"
          onclick={() => setTrayOpen(table, !isTrayOpen(table))}
        >
          <Sign name="contingency_planner" />{t('tray-open.short')}
        </button>
      {/if}
    {/snippet}
  </Hand>
</div>

<style>
  div {
    --card-width: 140px;
    --card-height: var(--target);
    --card-ratio: auto;
    --card-radius: 7px;
  }

  button {
    flex-direction: column;
    gap: 1px;
    min-width: 0;
    padding: 0;
    border-radius: var(--card-radius);
    font-size: 0.6875rem;
  }
</style>
