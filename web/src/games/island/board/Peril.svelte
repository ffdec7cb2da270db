<!-- The warning on a flooded tile whose sinking would lose the game. -->
<script lang="ts">
  import Explained from '../../../components/Explained.svelte';
  import { lyingOn } from '../../../components/team';
  import Glyph from '../../../art/Glyph.svelte';
  import { treasureOn, type Island } from '../scene';
  import type { Spot } from './chart';

  const { table, spot }: { table: Island; spot: Spot } = $props();

  const treasure = $derived(treasureOn(table.components, spot.tile));
  // A third pawn stands at the top of the tile.
  const [x, y] = $derived(
    lyingOn(table.scene.pawns, spot.tile).length > 2 ? [6.8, 7] : [3.6, -0.4],
  );
  const text = $derived(
    treasure ? table.t('peril-treasure', { treasure }) : table.t('peril-landing'),
  );
</script>

<div style:left="{spot.x * 10 + x}em" style:top="{spot.y * 10 + y}em" data-piece>
  <Explained {table} {text}><span><Glyph name="skull" /></span></Explained>
</div>

<style>
  div {
    position: absolute;
    z-index: 1;
  }

  span {
    display: grid;
    place-items: center;
    width: 3em;
    height: 3em;
    border: 0.18em solid #fff;
    border-radius: 50%;
    animation: throb 0.9s ease-in-out var(--endless) alternate;
    background: #d22f20;
    color: #fff;
    --glyph: 2em;
  }

  @keyframes throb {
    to {
      scale: 1.16;
    }
  }
</style>
