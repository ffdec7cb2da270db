<script lang="ts" module>
  import type { Component } from 'svelte';
  import { byId } from '../../../art/drawings';

  const CARDS = byId(
    import.meta.glob<Component>('./cards/*.svelte', { eager: true, import: 'default' }),
  );
</script>

<script lang="ts">
  import Frame from '../../../art/Frame.svelte';
  import Wind from './parts/Wind.svelte';

  let { card }: { card: string } = $props();
  const Drawing = $derived(CARDS[card]);
  const [, direction, tiles] = $derived(card.split('_'));
</script>

<Frame width={70} bleed>
  {#if Drawing}<Drawing />{:else}<Wind {direction} tiles={Number(tiles)} />{/if}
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
