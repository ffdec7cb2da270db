<script lang="ts">
  import Look from './Look.svelte';
  import type { Desert } from './scene';

  const { table }: { table: Desert } = $props();
</script>

{#if table.scene.looked.length + table.scene.placed.length > 0}<Look {table} />{/if}
