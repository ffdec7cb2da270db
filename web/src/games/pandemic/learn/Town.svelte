<!-- A city in one of the rules' pictures, with its cubes or its station. -->
<script lang="ts">
  import Place from '../../../art/Place.svelte';
  import Put from '../../../components/rulebook/Put.svelte';
  import { DISEASES } from '../art/palette';
  import Cube from '../art/parts/Cube.svelte';
  import Shape from '../art/parts/Shape.svelte';
  import Station from '../art/parts/Station.svelte';
  import Piece from '../art/Piece.svelte';

  interface Props {
    x: number;
    y?: number;
    cubes?: number;
    station?: boolean;
  }

  const { x, y = 58, cubes = 0, station = false }: Props = $props();
</script>

<Put {x} {y} size={56}>
  <Piece span={64}>
    <circle r="12" fill={DISEASES.blue.main} stroke="#fff" stroke-width="2" />
    <Shape colour="blue" />
    {#each { length: cubes }, index (index)}
      <Place x={16 * index - 8 * (cubes - 1)} y={-23}><Cube colour="blue" /></Place>
    {/each}
    {#if station}<Place x={0} y={-12}><Station /></Place>{/if}
  </Piece>
</Put>
