<svelte:options namespace="svg" />

<!-- The Earth by night, of radius 100 around the origin. -->
<script lang="ts" module>
  import { geoGraticule10, geoOrthographic, geoPath } from 'd3-geo';
  import { LAND } from '../land';

  const draw = geoPath(geoOrthographic().rotate([25, -22]).scale(100).translate([0, 0])).digits(1);
  const COASTS = draw(LAND) ?? '';
  const GRID = draw(geoGraticule10());
</script>

<script lang="ts">
  import Glow from '../../../../art/Glow.svelte';
  import Shade from '../../../../art/Shade.svelte';

  let { halo = '#58b4ff', land = '#5fa8c8 #24587c' }: { halo?: string; land?: string } = $props();
</script>

<Glow x={0} y={0} r={175} colour={halo} opacity={1} />
<Shade d="M0-100a100 100 0 0 0 0 200 100 100 0 0 0 0-200" colours="#1a4c90 #081838" />
<path d={GRID} fill="none" stroke="#8cc4ff" stroke-width=".3" opacity=".3" />
<Shade d={COASTS} colours={land} />
<path d="M64-77A100 100 0 1 1-77 64 112 112 0 0 0 64-77" fill="#030a20" opacity=".35" />
<circle r="100" fill="none" stroke={halo} stroke-width="1.2" />
