<script lang="ts">
  import { fade } from 'svelte/transition';
  import Helicopter from '../art/Helicopter.svelte';
  import PawnArt from '../art/PawnArt.svelte';
  import Glyph from '../../../art/Glyph.svelte';
  import { roleOf, seatsOn, type Island } from '../scene';
  import type { Chart } from './chart';

  const { table, chart }: { table: Island; chart: Chart } = $props();

  /** A pawn's width in ems, by how many share its tile: they stand side by side. */
  const WIDTHS = [3.7, 3.4, 2.9, 2.35];

  const pawns = $derived(
    Object.entries(table.scene.pawns).flatMap(([seat, tile]) => {
      const spot = chart.spots.find((spot) => spot.tile === tile);
      const role = roleOf(table.scene, seat);
      if (!spot || !role) return [];
      const company = seatsOn(table.scene, tile);
      const width = WIDTHS[company.length - 1];
      const aside = (company.indexOf(seat) - (company.length - 1) / 2) * width;
      return [{ seat, tile, role, width, x: spot.x * 10 + 5 + aside, y: spot.y * 10 + 7.2 }];
    }),
  );

  const leaving = $derived(table.frame?.code === 'took_off' || table.scene.outcome === 'escaped');
  const airborne = $derived.by(() => {
    const { frame, scene } = table;
    if (leaving) return Object.keys(scene.pawns);
    if (frame?.code === 'lifted') return frame.args.pawns as string[];
    return frame?.code === 'flew' ? [frame.args.seat as string] : [];
  });
</script>

{#each pawns as { seat, tile, role, width, x, y } (seat)}
  {const id = $derived(`pawn:${seat}`)}
  {const swimming = $derived(table.scene.sunk.includes(tile))}
  <div
    class={['place', { airborne: airborne.includes(seat), leaving }]}
    style:translate="{x}em {y}em"
    style:--width="{width}em"
  >
    {#if seat === table.scene.active && !table.scene.outcome}<div class="halo"></div>{/if}
    <div class="figure">
      <div
        class={['pawn', { swimming }]}
        {@attach table.pick(id, table.t('pawn-label', { seat, tile }))}
      >
        <PawnArt {role} />
        {#if table.picker.picked.includes(id)}
          <span class="sign"><Glyph name="check" /></span>
        {:else if table.picker.lit.has(id)}
          <span class="sign pointer"></span>
        {/if}
      </div>
      {#if airborne[0] === seat}
        <div class="helicopter" transition:fade={{ duration: table.beat / 2 }}><Helicopter /></div>
      {/if}
    </div>
    {#if swimming}<div class="buoy"></div>{/if}
  </div>
{/each}

<style>
  /* A point on the ground, between the pawn's feet. */
  .place {
    position: absolute;
    top: 0;
    left: 0;
    z-index: 2;
    pointer-events: none;
    transition: translate var(--beat) ease-in-out;
  }

  .place > *,
  .pawn,
  .helicopter,
  .sign {
    position: absolute;
  }

  .pawn {
    bottom: 0;
    left: calc(var(--width) / -2);
    display: grid;
    grid-template: 100% / 100%;
    width: var(--width);
    height: calc(1.5 * var(--width));
    border-radius: 40% 40% 20% 20%;
    transition:
      width var(--beat),
      height var(--beat),
      left var(--beat);
  }

  /* Otherwise a touch falls through to the tile underneath. */
  .pawn:global(:is([data-lit], [data-picked])) {
    --edge: var(--lit);
    pointer-events: auto;
  }

  .pawn:global([data-lit])::before {
    position: absolute;
    inset: -0.5em -0.35em -0.3em;
    z-index: -1;
    border: 0.3em solid var(--lit);
    border-radius: 2em 2em 1em 1em;
    background: rgb(14 34 44 / 0.8);
    box-shadow:
      0 0 0 0.15em #7a4c04,
      0 0 1.4em 0.5em var(--lit);
    content: '';
  }

  .sign {
    bottom: 98%;
    left: calc(50% - 0.9em);
    display: grid;
    place-items: center;
    width: 1.8em;
    height: 1.8em;
    border-radius: 50%;
    background: var(--picked);
    color: #12602f;
    --glyph: 1.3em;
  }

  .pointer {
    bottom: 112%;
    border-radius: 0;
    animation: point 0.5s ease-in-out infinite alternate;
    background: var(--lit);
    scale: 1.4;
    clip-path: polygon(10% 35%, 90% 35%, 50% 100%);
  }

  .halo,
  .buoy {
    top: -1.75em;
    left: calc(-0.62 * var(--width));
    width: calc(1.24 * var(--width));
    height: 1.8em;
    border-radius: 50%;
  }

  .halo {
    border: 0.25em solid #fff;
    animation: breathe 1.3s ease-in-out infinite alternate;
    background: rgb(255 255 255 / 0.55);
    box-shadow:
      0 0 0 0.16em #10303c,
      0 0 1em 0.3em #fff;
  }

  .buoy {
    top: -2em;
    height: 2.3em;
    background: conic-gradient(
      #fff 45deg,
      #e8503a 0 135deg,
      #fff 0 165deg,
      #e8503a 0 195deg,
      #fff 0 225deg,
      #e8503a 0 315deg,
      #fff 0
    );
    mask: radial-gradient(ellipse 34% 45% at 50% 15%, transparent 96%, #000);
  }

  .swimming {
    animation: bob 0.9s ease-in-out infinite alternate;
  }

  .airborne {
    z-index: 3;
    transition-delay: calc(0.4 * var(--beat));
    transition-duration: calc(2 * var(--beat));
  }

  .airborne .figure {
    animation: hop calc(2.8 * var(--beat)) ease-in-out;
  }

  .leaving .figure {
    animation: leave calc(4 * var(--beat)) ease-in forwards;
  }

  .helicopter {
    bottom: calc(1.3 * var(--width));
    left: -6.4em;
    width: 12.8em;
    height: 8em;
  }

  @keyframes point {
    to {
      translate: 0 -0.6em;
    }
  }

  @keyframes breathe {
    to {
      scale: 1.18;
    }
  }

  @keyframes bob {
    to {
      rotate: 6deg;
      translate: 0 0.25em;
    }
  }

  @keyframes hop {
    25%,
    75% {
      translate: 0 -3em;
    }
  }

  @keyframes leave {
    35% {
      opacity: 1;
      translate: 0 -4em;
    }

    to {
      opacity: 0;
      translate: 40em -30em;
    }
  }
</style>
