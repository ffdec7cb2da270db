<script lang="ts">
  import CardArt from '../art/CardArt.svelte';
  import TileArt from '../art/TileArt.svelte';

  const { deck, card }: { deck: string; card: string } = $props();
</script>

{#if deck === 'tile' || deck === 'face'}<TileArt side={card} />{:else}<CardArt {card} />{/if}
