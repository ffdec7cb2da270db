<svelte:options namespace="svg" />

<!-- A hex of land in relief, its foot around the origin. -->
<script lang="ts">
  import Place from '../../../art/Place.svelte';
  import Shade from '../../../art/Shade.svelte';
  import type { Terrain } from '../scene';
  import { HEIGHT, HEX } from './hex';
  import Beach from './terrains/beach.svelte';
  import Hill from './terrains/hill.svelte';
  import Mountain from './terrains/mountain.svelte';

  const { terrain, flip = false }: { terrain: Terrain; flip?: boolean } = $props();

  const LOOKS = {
    beach: { Scenery: Beach, top: '#fff0c2 #f2d28a', left: '#d6a75c', right: '#b5843f' },
    hill: { Scenery: Hill, top: '#9bd362 #62ad48', left: '#9a6a3a', right: '#704826' },
    mountain: { Scenery: Mountain, top: '#c9c2d2 #968cab', left: '#6d6386', right: '#494064' },
  };

  const { Scenery, top, left, right } = $derived(LOOKS[terrain]);
  const side = $derived(HEIGHT[terrain] + 3);
</script>

<g transform="translate(0 {-HEIGHT[terrain]}) scale(.975)">
  <path d="M-35 20 0 40v{side}l-35-20z" fill={left} />
  <path d="M35 20 0 40v{side}l35-20z" fill={right} />
  <Shade d={HEX} colours={top} />
  <path d={HEX} fill="none" stroke={right} stroke-opacity=".55" />
  <path d="M-33 19v-38L0-38" fill="none" stroke="#fff" stroke-width="1.6" opacity=".5" />
  <Place x={0} y={0} {flip}><Scenery /></Place>
</g>
