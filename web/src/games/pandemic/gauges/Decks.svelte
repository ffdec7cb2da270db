<script lang="ts">
  import Pile from '../../../pieces/Pile.svelte';
  import CardBack from '../art/CardBack.svelte';
  import Sign from '../art/Sign.svelte';
  import Card from '../cards/Card.svelte';
  import { percent, type Pandemic } from '../scene';

  const { table }: { table: Pandemic } = $props();

  /** About three rows of names. The rest are a touch away. */
  const SHOWN = 6;

  const { scene, folded, t } = $derived(table);
  const next = $derived(scene.infection_deck[0] ?? []);
  const deck = $derived(
    Array.from(
      { length: scene.cards_left },
      (_, index) => scene.player_deck.at(index) ?? 'epidemic',
    ),
  );
  const name = (card: string) => t(`card-${card}`);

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
  <p>{t('draws-left', { count: scene.turns_left })}</p>
  <p>{t('epidemic-odds', { percent: percent(scene.epidemic_odds) })}</p>
</Pile>

<Pile
  {folded}
  {name}
  title={t('deck-infection')}
  layers={scene.infection_deck}
  discard={scene.infection_discard}
  latest={latest(scene.infection_discard, 'city', ['infection_drawn', 'epidemic_struck'])}
>
  {#snippet back()}<CardBack deck="infection" />{/snippet}
  {#snippet face(card)}<Card {table} {card} infection />{/snippet}
  {#if scene.infection_deck.length > 1}
    <p>{t('infections-known', { count: next.length })}</p>
    <ul>
      {#each next.slice(0, next.length > SHOWN ? SHOWN - 1 : SHOWN) as city (city)}
        {const brink = $derived(scene.on_the_brink.includes(city))}
        <li class={{ brink }}>
          {#if brink}<Sign name="burst" size={9} />{/if}{t(`card-${city}.short`)}
        </li>
      {/each}
      {#if next.length > SHOWN}<li>+{next.length - SHOWN + 1}</li>{/if}
    </ul>
  {:else}
    <p>{t('infections-unknown')}</p>
  {/if}
</Pile>

<style>
  p {
    color: var(--ink-soft);
    font-size: var(--text-xs);
    font-weight: 650;
    line-height: 1.2;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
  }

  li {
    display: flex;
    gap: 2px;
    align-items: center;
    padding: 0 4px;
    border-radius: 5px;
    background: var(--paper-sunk);
    font-size: 0.6875rem;
    font-weight: 800;
  }

  .brink {
    background: #b02e22;
    color: #fff;
  }
</style>
