<!-- What is printed in a tile's corner, and the warning when the game hangs on it. -->
<script lang="ts">
  import PawnArt from '../art/PawnArt.svelte';
  import { TREASURE_COLOURS } from '../art/palette';
  import TreasureArt from '../art/TreasureArt.svelte';
  import Glyph from '../Glyph.svelte';
  import { treasureOn, type Island } from '../scene';

  const { table, tile, imperilled }: { table: Island; tile: string; imperilled: boolean } =
    $props();

  const treasure = $derived(treasureOn(table.components, tile));
  const starter = $derived(
    Object.keys(table.components.starts).find((role) => table.components.starts[role] === tile),
  );
</script>

<div aria-hidden="true">
  {#if treasure && !table.scene.captured.includes(treasure)}
    <div class="badge treasure" style:--colour={TREASURE_COLOURS[treasure]}>
      <TreasureArt {treasure} />
    </div>
  {:else if starter}
    <div class="badge start"><PawnArt role={starter} /></div>
  {/if}
  {#if imperilled}<div class="peril"><Glyph name="warning" /></div>{/if}
</div>

<style>
  .badge {
    position: absolute;
    display: grid;
    grid-template: 100% / 100%;
    border-radius: 50%;
    background: #fff8e8;
  }

  .treasure {
    inset: -0.25em auto auto -0.25em;
    width: 3.4em;
    height: 3.4em;
    padding: 0.22em;
    box-shadow:
      inset 0 0 0 0.22em var(--colour),
      0 0.15em 0.35em rgb(0 0 0 / 0.45);
  }

  .start {
    inset: 0.4em auto auto 0.4em;
    width: 1.7em;
    height: 1.7em;
    padding: 0.18em;
    opacity: 0.85;
  }

  .peril {
    position: absolute;
    inset: -0.6em auto auto 3.3em;
    z-index: 1;
    display: grid;
    place-items: center;
    width: 2.6em;
    height: 2.6em;
    border: 0.18em solid #fff;
    border-radius: 50%;
    animation: throb 0.9s ease-in-out infinite alternate;
    background: #d22f20;
    color: #fff;
    --glyph: 1.7em;
  }

  @keyframes throb {
    to {
      scale: 1.16;
    }
  }
</style>
