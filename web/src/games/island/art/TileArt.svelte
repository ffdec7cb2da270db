<script lang="ts" module>
  import type { Component } from 'svelte';
  import { byId } from '../../../art/drawings';

  const SCENES = byId(
    import.meta.glob<Component>('./tiles/*.svelte', { eager: true, import: 'default' }),
  );
</script>

<script lang="ts">
  import Frame from '../../../art/Frame.svelte';

  let { tile }: { tile: string } = $props();
  const Scene = $derived(SCENES[tile]);
</script>

<Frame bleed><Scene /></Frame>
