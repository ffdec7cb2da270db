<!-- A card of either deck, upright. -->
<script lang="ts">
  import CardFace from '../../../components/CardFace.svelte';
  import CardArt from '../art/CardArt.svelte';
  import { cityOf, type Pandemic } from '../scene';

  const { table, card, infection }: { table: Pandemic; card: string; infection?: boolean } =
    $props();
</script>

<CardFace name={table.t(`card-${card}`)} short={table.t(`card-${card}.short`)}>
  <CardArt {card} {infection} colour={cityOf(table.components, card)?.colour} />
</CardFace>
