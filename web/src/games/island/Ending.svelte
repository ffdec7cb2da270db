<script lang="ts">
  import EndingArt from './art/EndingArt.svelte';
  import { lostTreasure, type Island } from './scene';

  const { table }: { table: Island } = $props();
</script>

{#if table.scene.outcome}<EndingArt
    reason={table.scene.outcome}
    treasure={lostTreasure(table)}
  />{/if}
