<script lang="ts">
  import Frame from '../../../art/Frame.svelte';
  import Place from '../../../art/Place.svelte';
  import CardArt from '../art/CardArt.svelte';
  import { DISEASES } from '../art/palette';
  import Shape from '../art/parts/Shape.svelte';
  import { cityOf, type Pandemic } from '../scene';

  const { table, card }: { table: Pandemic; card: string } = $props();
  const colour = $derived(card in DISEASES ? card : cityOf(table.components, card)?.colour);
</script>

{#if colour}
  <Frame width={36} height={36} bleed>
    <rect width="36" height="36" fill={DISEASES[colour].main} />
    <Place x={18} y={18}><Shape {colour} /></Place>
  </Frame>
{:else}
  <CardArt {card} />
{/if}
