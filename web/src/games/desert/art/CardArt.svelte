<script lang="ts" module>
  import type { Component } from 'svelte';
  import { byId } from '../../../art/drawings';

  const CARDS = byId(
    import.meta.glob<Component>('./cards/*.svelte', { eager: true, import: 'default' }),
  );
</script>

<script lang="ts">
  import CardFrame from '../../../art/CardFrame.svelte';
  import Wind from './parts/Wind.svelte';

  let { card }: { card: string } = $props();
  const Drawing = $derived(CARDS[card]);
  const [, direction, tiles] = $derived(card.split('_'));
</script>

<CardFrame>
  {#if Drawing}<Drawing />{:else}<Wind {direction} tiles={Number(tiles)} />{/if}
</CardFrame>
