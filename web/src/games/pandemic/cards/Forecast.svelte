<!-- The top of the infection deck, each card with the cubes that its city has already. -->
<script lang="ts">
  import Ordering from '../../../pieces/Ordering.svelte';
  import Cube from '../art/parts/Cube.svelte';
  import Piece from '../art/Piece.svelte';
  import { cityOf, type Pandemic } from '../scene';
  import Card from './Card.svelte';

  const { table }: { table: Pandemic } = $props();

  const colourOf = (card: string) => cityOf(table.components, card)?.colour ?? '';
  const cubesOn = (card: string) => table.scene.cubes[card]?.[colourOf(card)] ?? 0;
  const name = (card: string) => table.t('infection-label', { card, count: cubesOn(card) });
</script>

<Ordering
  {table}
  {name}
  title={table.t('card-forecast')}
  hand={table.scene.forecast_hand}
  placed={table.scene.forecast_placed}
  target={(card) => table.pick(`infection:${card}`, name(card))}
>
  {#snippet face(card)}
    <Card {table} {card} infection />
    <span>
      {#each { length: cubesOn(card) }, index (index)}
        <Piece span={16}><Cube colour={colourOf(card)} /></Piece>
      {/each}
    </span>
  {/snippet}
</Ordering>

<style>
  span {
    position: absolute;
    inset: 50% 0 auto;
    display: grid;
    grid-auto-columns: 28%;
    grid-auto-flow: column;
    justify-content: center;
  }
</style>
