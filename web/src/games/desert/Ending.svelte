<script lang="ts">
  import EndingArt from './art/EndingArt.svelte';
  import type { Desert } from './scene';

  const { table }: { table: Desert } = $props();
</script>

{#if table.scene.outcome}<EndingArt reason={table.scene.outcome} parts={table.scene.taken} />{/if}
