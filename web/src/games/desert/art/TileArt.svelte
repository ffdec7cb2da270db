<!-- A tile's back or its face. -->
<script lang="ts" module>
  import type { Component } from 'svelte';
  import { byId } from '../../../art/drawings';

  const TILES = byId(
    import.meta.glob<Component>('./tiles/*.svelte', { eager: true, import: 'default' }),
  );
</script>

<script lang="ts">
  import Clue from './parts/Clue.svelte';
  import Frame from '../../../art/Frame.svelte';

  let { side }: { side: string } = $props();
  const Drawing = $derived(TILES[side]);
  const cut = $derived(side.lastIndexOf('_'));
</script>

<Frame bleed>
  {#if Drawing}
    <Drawing />
  {:else}
    <rect width="100" height="100" fill="#fff" />
    <Clue part={side.slice(0, cut)} line={side.slice(cut + 1)} />
  {/if}
</Frame>
