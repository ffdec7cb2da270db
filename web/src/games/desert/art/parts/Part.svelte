<svelte:options namespace="svg" />

<script lang="ts" module>
  import type { Component } from 'svelte';
  import { byId } from '../../../../art/drawings';

  const PARTS = byId(
    import.meta.glob<Component>('../machine/*.svelte', { eager: true, import: 'default' }),
  );
</script>

<script lang="ts">
  import Place from '../../../../art/Place.svelte';
  import type { Spot } from '../../../../art/Place.svelte';

  /** Each part is about 48 wide around the origin. */
  let { part, ...spot }: Spot & { part: string } = $props();
  const Drawing = $derived(PARTS[part]);
</script>

<Place {...spot}><Drawing /></Place>
