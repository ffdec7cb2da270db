<!-- Shallows, surf and sand under the tiles. The beach shrinks as the island floods. -->
<script lang="ts">
  import { groundOf, type IslandScene } from '../scene';
  import { coastline, type Chart } from './chart';

  const { chart, scene }: { chart: Chart; scene: IslandScene } = $props();

  const BANDS = { reef: 1.02, shallows: 0.82, surf: 0.7, foam: 0.645, wet: 0.615, sand: 0.58 };
  const PICTURES = [['reef', 'shallows'], ['surf'], ['foam', 'wet', 'sand']] as const;
</script>

{#snippet shapes(band: keyof typeof BANDS)}
  <g class={band}>
    {#each chart.spots as spot (spot.cell)}
      <g transform="translate({spot.x + 0.5} {spot.y + 0.5})">
        <path class={groundOf(scene, spot.tile)} d={coastline(spot, BANDS[band])} />
      </g>
    {/each}
  </g>
{/snippet}

<!-- The surf has a picture of its own, so that it can fade without redrawing the others. -->
<div class="shore" aria-hidden="true">
  {#each PICTURES as bands (bands)}
    <div class={{ wide: bands[0] === 'reef', surging: bands[0] === 'surf' }}>
      <svg
        viewBox="0 0 {chart.columns} {chart.rows}"
        width={chart.columns * chart.side}
        height={chart.rows * chart.side}
      >
        {#each bands as band (band)}{@render shapes(band)}{/each}
      </svg>
    </div>
  {/each}
</div>

<style>
  div,
  svg {
    position: absolute;
    inset: 0;
    margin: auto;
    overflow: visible;
    pointer-events: none;
  }

  /* Its own layer, so that the masks aren't painted again for a change to a tile. */
  .shore {
    will-change: opacity;
  }

  /* The wide bands fade out before the board's edge can cut them. */
  .wide {
    --fade: transparent, #000 6%, #000 94%, transparent;
    mask-composite: intersect;
    mask-image: linear-gradient(var(--fade)), linear-gradient(90deg, var(--fade));
  }

  path {
    transition: scale calc(2.5 * var(--beat)) ease-in-out;
  }

  .reef {
    fill: light-dark(#8ff0dd, #2aa5ad);
    opacity: 0.22;
  }

  .shallows {
    fill: light-dark(#b4f7e4, #45bfc0);
    opacity: 0.36;
  }

  .surging {
    animation: surf 3.4s ease-in-out var(--endless) alternate;
    fill: #fff;
    opacity: 0.25;
  }

  .foam {
    fill: light-dark(#f4fffb, #b5e0df);
    opacity: 0.9;
  }

  .wet {
    fill: light-dark(#dcbf86, #94825f);
  }

  .sand {
    fill: light-dark(#f6e2ae, #bda87a);
  }

  .sunk,
  :is(.wet, .sand) .flooded {
    scale: 0;
  }

  :is(.foam, .surf) .flooded {
    scale: 0.72;
  }

  @keyframes surf {
    from {
      opacity: 0.04;
    }

    to {
      opacity: 0.36;
    }
  }
</style>
