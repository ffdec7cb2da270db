<script lang="ts">
  import Ordering from '../../../components/Ordering.svelte';
  import { threatOn, withShortName, type Pandemic } from '../scene';
  import Card from './Card.svelte';
  import Threat from './Threat.svelte';

  const { table }: { table: Pandemic } = $props();

  const name = (card: string) => table.t('infection-label', { card, ...threatOn(table, card) });
</script>

<Ordering
  {table}
  {name}
  title={table.t('card-forecast')}
  hand={table.scene.forecast_hand}
  placed={table.scene.forecast_placed}
  target={(card) => table.pick(`infection:${card}`, withShortName(table, card, name(card)))}
>
  {#snippet face(card)}
    <Card {table} {card} infection />
    <Threat {table} {card} top="50%" />
  {/snippet}
</Ordering>
