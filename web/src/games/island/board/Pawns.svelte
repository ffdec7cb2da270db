<script lang="ts">
  import { fade } from 'svelte/transition';
  import Standee from '../../../components/Standee.svelte';
  import { standOf } from '../../../components/stands';
  import { lyingOn, roleOf } from '../../../components/team';
  import Helicopter from '../art/Helicopter.svelte';
  import { ROLES } from '../art/roles';
  import type { Island } from '../scene';
  import type { Chart } from './chart';
  import { lookOf } from '../../../components/team';

  const { table, chart }: { table: Island; chart: Chart } = $props();

  const pawns = $derived(
    Object.entries(table.scene.pawns).flatMap(([seat, tile]) => {
      const spot = chart.spots.find((spot) => spot.tile === tile);
      const role = roleOf(table.scene, seat);
      if (!spot || !role) return [];
      const company = lyingOn(table.scene.pawns, tile);
      const { x, y, width } = standOf(company.indexOf(seat), company.length);
      return [{ seat, tile, role, width, x: spot.x * 10 + x, y: spot.y * 10 + y }];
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

{#each pawns as { seat, tile, width, x, y } (seat)}
  {const swimming = $derived(table.scene.sunk.includes(tile))}
  <div
    class={['place', { airborne: airborne.includes(seat), leaving }]}
    style:translate="{x}em {y}em"
    style:--width="{width}em"
    data-at="tile:{tile}"
  >
    <div class={['figure', { swimming }]}>
      <Standee
        {table}
        {seat}
        look={lookOf(ROLES, table.scene, seat)}
        label={table.t('pawn-label', { seat, tile })}
        airborne={airborne.includes(seat)}
      >
        {#if table.picker.lit.has(`pawn:${seat}`)}<div class="pointer"></div>{/if}
      </Standee>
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
  .helicopter {
    position: absolute;
  }

  .pointer {
    width: 1.8em;
    height: 1.8em;
    margin-bottom: 0.8em;
    animation: point 0.5s ease-in-out var(--endless) alternate;
    background: var(--lit);
    scale: 1.4;
    clip-path: polygon(10% 35%, 90% 35%, 50% 100%);
  }

  .buoy {
    top: -2em;
    left: calc(-0.62 * var(--width));
    width: calc(1.24 * var(--width));
    height: 2.3em;
    border-radius: 50%;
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
    animation: bob 0.9s ease-in-out var(--endless) alternate;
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
