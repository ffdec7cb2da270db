<!-- A hex of land, filling its box. -->
<script lang="ts">
  import Frame from '../../../art/Frame.svelte';
  import Place from '../../../art/Place.svelte';
  import type { Terrain } from '../scene';
  import Tile from './Tile.svelte';

  const { terrain }: { terrain: Terrain } = $props();
</script>

<Frame width={76} height={102}><Place x={38} y={57}><Tile {terrain} /></Place></Frame>
