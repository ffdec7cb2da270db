<svelte:options namespace="svg" />

<script lang="ts" module>
  import type { Component } from 'svelte';
  import { byId } from '../../../../art/drawings';

  const DRAWINGS = byId(
    import.meta.glob<Component>('../treasures/*.svelte', { eager: true, import: 'default' }),
  );
</script>

<script lang="ts">
  let { treasure }: { treasure: string } = $props();
  const Drawing = $derived(DRAWINGS[treasure]);
</script>

<Drawing />
