<script lang="ts">
  import CardFace from '../../components/CardFace.svelte';
  import TileArt from './art/TileArt.svelte';
  import Glyph from '../../art/Glyph.svelte';
  import type { Island } from './scene';

  const { table, tile }: { table: Island; tile: string } = $props();
</script>

<CardFace name={table.t(`tile-${tile}`)}>
  <span class="flood">
    <Glyph name="waves" />
    <span class="picture"><TileArt {tile} /></span>
  </span>
</CardFace>

<style>
  .flood {
    display: grid;
    gap: 2cqw;
    place-content: start center;
    justify-items: center;
    padding-top: 4cqw;
    background: linear-gradient(#1b78c4, #0a3a70);
    color: #cdefff;
    --glyph: 15cqw;
  }

  .picture {
    display: grid;
    grid-template: 100% / 100%;
    width: 88cqw;
    height: 88cqw;
    overflow: hidden;
    border-radius: 6cqw;
  }
</style>
