<!-- A hand in two rows. The Planner's stored event lies with it, outside the limit. -->
<script lang="ts">
  import { roleOf } from '../../../pieces/team';
  import Hand from '../../../pieces/Hand.svelte';
  import { cityOf, withShortName, type Pandemic } from '../scene';
  import Ticket from './Ticket.svelte';

  const { table, seat }: { table: Pandemic; seat: string } = $props();

  const { scene, components, t } = $derived(table);
  const stored = $derived(
    scene.stored && roleOf(scene, seat) === 'contingency_planner' ? [scene.stored] : [],
  );
  const cards = $derived([...(scene.hands[seat] ?? []), ...stored]);
  const limit = $derived(components.hand_limit + stored.length);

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
  <Hand
    {cards}
    {limit}
    {target}
    columns={Math.ceil(Math.max(limit, cards.length) / 2)}
    beat={table.beat}
  >
    {#snippet face(card)}<Ticket {table} {card} />{/snippet}
  </Hand>
</div>

<style>
  div {
    --card-width: 140px;
    --card-height: var(--target);
    --card-ratio: auto;
    --card-radius: 7px;
  }
</style>
