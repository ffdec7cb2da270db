<script lang="ts">
  import EndingArt from './art/EndingArt.svelte';
  import type { Island } from './scene';

  const { table }: { table: Island } = $props();
</script>

{#if table.scene.outcome}<EndingArt
    reason={table.scene.outcome}
    treasure={table.scene.lost_treasures.at(0)}
  />{/if}
