<svelte:options namespace="svg" />

<!-- An animal, a boat or a whirlpool, about 64 x 56 around the origin. -->
<script lang="ts" module>
  import type { Component } from 'svelte';
  import { byId } from '../../../art/drawings';

  const DRAWINGS = byId(
    import.meta.glob<Component>('./symbols/*.svelte', { eager: true, import: 'default' }),
  );
</script>

<script lang="ts">
  const { symbol }: { symbol: string } = $props();
  const Drawing = $derived(DRAWINGS[symbol]);
</script>

<Drawing />
