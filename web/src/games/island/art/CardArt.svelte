<script lang="ts">
  import Frame from '../../../art/Frame.svelte';
  import Lift from './cards/Lift.svelte';
  import Relic from './cards/Relic.svelte';
  import Sandbags from './cards/Sandbags.svelte';
  import WatersRise from './cards/WatersRise.svelte';

  let { card }: { card: string } = $props();
</script>

<Frame width={70} bleed>
  {#if card === 'helicopter_lift'}
    <Lift />
  {:else if card === 'sandbags'}
    <Sandbags />
  {:else if card === 'waters_rise'}
    <WatersRise />
  {:else}
    <Relic treasure={card} />
  {/if}
  <rect
    x="2.5"
    y="2.5"
    width="65"
    height="95"
    rx="4"
    fill="none"
    stroke="#fff6dc"
    stroke-width=".8"
    opacity=".65"
  />
</Frame>
