<script lang="ts">
  import NextCards from '../../../components/NextCards.svelte';
  import Pile from '../../../components/Pile.svelte';
  import { wholePercent } from '../../../i18n/figures';
  import CardBack from '../art/CardBack.svelte';
  import Sign from '../art/Sign.svelte';
  import Card from '../cards/Card.svelte';
  import type { Pandemic } from '../scene';

  const { table }: { table: Pandemic } = $props();

  /** About three rows of names. */
  const SHOWN = 6;

  const { scene, folded, t } = $derived(table);
  const known = $derived(
    scene.infection_deck
      .slice(
        0,
        scene.infection_deck.findIndex((layer) => layer.length > 1),
      )
      .flat(),
  );
  const next = $derived(known.length > 1 ? known : (scene.infection_deck[0] ?? []));
  const inDeck = $derived([
    ...scene.player_deck,
    ...(scene.mutations ?? []),
    ...Array<string>(scene.unknown_events ?? 0).fill('unknown_event'),
  ]);
  const deck = $derived(
    Array.from({ length: scene.cards_left }, (_, index) => inDeck.at(index) ?? 'epidemic'),
  );
  const name = (card: string) => t(`card-${card}`);
  const isOnTheBrink = (city: string) => scene.on_the_brink.includes(city);

  /** The latest card that the log names among those of a discard pile. */
  function latest(discard: string[], argument: string, codes?: string[]): string | undefined {
    return table.log
      .filter(({ code }) => codes?.includes(code) ?? true)
      .map(({ args }) => String(args[argument]))
      .findLast((card) => discard.includes(card));
  }
</script>

<Pile
  {folded}
  {name}
  title={t('deck-player')}
  layers={[deck]}
  discard={scene.player_discard}
  latest={latest(scene.player_discard, 'card')}
>
  {#snippet back()}<CardBack deck="player" />{/snippet}
  {#snippet face(card)}<Card {table} {card} />{/snippet}
  <p class="note">{t('draws-left', { count: scene.turns_left })}</p>
  <p class="note">{t('epidemic-odds', { percent: wholePercent(scene.epidemic_odds) })}</p>
</Pile>

<Pile
  {folded}
  {name}
  title={t('deck-infection')}
  layers={scene.infection_deck}
  discard={scene.infection_discard}
  latest={latest(scene.infection_discard, 'city', [
    'infection_drawn',
    'epidemic_struck',
    'bottom_drawn',
  ])}
>
  {#snippet back()}<CardBack deck="infection" />{/snippet}
  {#snippet face(card)}<Card {table} {card} infection />{/snippet}
  {#if scene.infection_deck.length > 1}
    <p class="note">{t('infections-known', { count: known.length > 1 ? 1 : next.length })}</p>
    <NextCards cards={next} most={SHOWN} warning={(city) => isOnTheBrink(city) && 'var(--alarm)'}>
      {#snippet name(city)}
        {#if isOnTheBrink(city)}<Sign name="burst" size={9} />{/if}{t(`card-${city}.short`)}
      {/snippet}
    </NextCards>
  {:else}
    <p class="note">{t('infections-unknown')}</p>
  {/if}
</Pile>
