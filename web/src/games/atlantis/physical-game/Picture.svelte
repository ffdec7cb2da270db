<script lang="ts">
  import SymbolArt from '../art/SymbolArt.svelte';

  const { card }: { card: string } = $props();
</script>

<SymbolArt symbol={card.split('_')[0]} />
