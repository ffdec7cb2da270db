<!-- Over an infection card: the cubes of its colour that its city has already. -->
<script lang="ts">
  import Cube from '../art/parts/Cube.svelte';
  import Piece from '../art/Piece.svelte';
  import { threatOn, type Pandemic } from '../scene';

  const { table, card, top }: { table: Pandemic; card: string; top: string } = $props();

  const { colour, count } = $derived(threatOn(table, card));
</script>

<span style:top>
  {#each { length: count }, index (index)}
    <Piece span={16}><Cube {colour} /></Piece>
  {/each}
</span>

<style>
  span {
    position: absolute;
    inset-inline: 0;
    display: grid;
    grid-auto-columns: 28%;
    grid-auto-flow: column;
    justify-content: center;
  }
</style>
