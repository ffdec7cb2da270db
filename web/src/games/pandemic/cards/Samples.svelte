<!-- The cubes on the Field Operative's card. -->
<script lang="ts">
  import Cube from '../art/parts/Cube.svelte';
  import Piece from '../art/Piece.svelte';
  import type { Pandemic } from '../scene';

  const { table, samples }: { table: Pandemic; samples: [string, number][] } = $props();

  const about = $derived(
    [
      table.t('samples-about'),
      ...samples.map(([colour, count]) => table.t('place-cubes', { colour, count })),
    ].join(' '),
  );
</script>

<div {@attach table.pick('samples', about, () => about)}>
  {#each samples as [colour, count] (colour)}
    <span><Piece span={16}><Cube {colour} /></Piece>{count}</span>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0 3px;
    place-content: center;
    border-radius: 7px;
    background: var(--paper-sunk);
    color: var(--ink);
    font: 800 0.6875rem / 13px var(--font-text);
  }

  div:global([data-lit]) {
    box-shadow: 0 0 0 2px var(--lit);
  }

  span {
    display: grid;
    grid-template: 13px / 13px auto;
  }
</style>
