<!-- Places a drawing in a `Point`'s picture: its centre, width and height, in hundredths of that. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    x?: number;
    y?: number;
    size: number;
    /** Its height over its width. */
    tall?: number;
    turn?: number;
    /** Rounds its corners, as a card's or a tile's. */
    cut?: boolean;
    children: Snippet;
  }

  let { x = 50, y = 50, size, tall = 1, turn = 0, cut = false, children }: Props = $props();
</script>

<div
  class={{ cut }}
  style:left="{x}%"
  style:top="{y}%"
  style:width="{size}%"
  style:height="calc(var(--width) * {(size * tall) / 100})"
  style:rotate="{turn}deg"
>
  {@render children()}
</div>

<style>
  div {
    position: absolute;
    display: grid;
    grid-template: 100% / 100%;
    translate: -50% -50%;
  }

  .cut {
    overflow: hidden;
    border-radius: 6px;
    box-shadow:
      0 0 0 1px #fff8e8,
      var(--shadow-s);
  }
</style>
