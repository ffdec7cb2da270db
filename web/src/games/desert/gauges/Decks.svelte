<script lang="ts">
  import Card from '../Card.svelte';
  import CardArt from '../art/CardArt.svelte';
  import CardBack from '../art/CardBack.svelte';
  import Pile from '../../../components/Pile.svelte';
  import { lastCard, type Desert } from '../scene';

  const { table }: { table: Desert } = $props();

  const { scene, folded, t } = $derived(table);
  const name = (card: string) => t(`card-${card}`);
</script>

{#snippet face(card: string)}<Card {table} {card} />{/snippet}

<Pile
  {folded}
  {name}
  {face}
  title={t('deck-storm')}
  layers={scene.storm_deck}
  discard={scene.storm_discard}
  latest={lastCard(table, 'storm_drawn')}
>
  {#snippet back()}<CardBack deck="storm" />{/snippet}
  {#if scene.storm_known.length}
    <p class="note">{t('storm-known')}</p>
    <ol>
      {#each scene.storm_known.slice(0, 5) as card, index (index)}
        <li><CardArt {card} /><span class="unseen">{name(card)}</span></li>
      {/each}
    </ol>
  {:else}
    <p class="note">
      {t('storm-left', {
        suns: scene.storm_left.sun_beats_down,
        rises: scene.storm_left.storm_picks_up,
      })}
    </p>
  {/if}
</Pile>

<Pile
  {folded}
  {name}
  {face}
  title={t('deck-equipment')}
  layers={scene.equipment_deck}
  discard={scene.equipment_discard}
  latest={lastCard(table, 'played')}
>
  {#snippet back()}<CardBack deck="equipment" />{/snippet}
  <p class="note">{t('equipment-about')}</p>
</Pile>

<style>
  ol {
    display: flex;
    gap: 2px;
  }

  li {
    position: relative;
    width: 25px;
    height: 32px;
    overflow: hidden;
    border-radius: 3px;
  }
</style>
