<!-- The treasure that can be captured on a tile, in its corner. -->
<script lang="ts">
  import { TREASURE_COLOURS } from '../art/palette';
  import TreasureArt from '../art/TreasureArt.svelte';

  const { treasure }: { treasure: string } = $props();
</script>

<div style:--colour={TREASURE_COLOURS[treasure]} data-piece><TreasureArt {treasure} /></div>

<style>
  div {
    position: absolute;
    inset: -0.25em auto auto -0.25em;
    display: grid;
    grid-template: 100% / 100%;
    width: 3.4em;
    height: 3.4em;
    padding: 0.22em;
    border-radius: 50%;
    background: #fff8e8;
    box-shadow:
      inset 0 0 0 0.22em var(--colour),
      0 0.15em 0.35em rgb(0 0 0 / 0.45);
  }
</style>
