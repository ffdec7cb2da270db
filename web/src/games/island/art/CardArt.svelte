<script lang="ts">
  import CardFrame from '../../../art/CardFrame.svelte';
  import Lift from './cards/Lift.svelte';
  import Relic from './cards/Relic.svelte';
  import Sandbags from './cards/Sandbags.svelte';
  import WatersRise from './cards/WatersRise.svelte';

  let { card }: { card: string } = $props();
</script>

<CardFrame>
  {#if card === 'helicopter_lift'}
    <Lift />
  {:else if card === 'sandbags'}
    <Sandbags />
  {:else if card === 'waters_rise'}
    <WatersRise />
  {:else}
    <Relic treasure={card} />
  {/if}
</CardFrame>
