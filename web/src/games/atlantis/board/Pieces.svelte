<svelte:options namespace="svg" />

<script lang="ts">
  import { scale } from 'svelte/transition';
  import Islander from '../art/Islander.svelte';
  import Sign from '../art/Sign.svelte';
  import { nameOf } from '../pieces';
  import type { Atlantis } from '../scene';
  import { arrange, tracker } from './arrange';
  import type { Point } from './chart';

  const { table, chart }: { table: Atlantis; chart: Record<string, Point> } = $props();

  /** Half the width and height of the ring round a piece that can be played. */
  const RINGS = {
    pawn: [21, 28],
    saved: [19, 25],
    swimmer: [24, 22],
    boat: [36, 30],
    animal: [34, 31],
  };

  const track = tracker();
  const pieces = $derived(track(arrange(table, chart)));
</script>

{#each pieces as piece (piece.key)}
  {const { kind, family, cell, pick, stance, count, top } = $derived(piece)}
  {const name = $derived(table.t('piece-at', { piece: nameOf(table, piece), cell }))}
  {const touchable = $derived(top && kind !== 'saved')}
  {const [rx, ry] = $derived(RINGS[kind])}
  <g
    class={['piece', { under: !top }]}
    style:transform="translate({piece.x}px, {piece.y}px) scale({piece.size})"
  >
    <g transition:scale={{ duration: table.beat }}>
      <ellipse {rx} {ry} data-cell={cell} {@attach touchable && table.pick(pick, name)} />
      <g aria-hidden="true">
        {#if kind === 'boat' || kind === 'animal'}
          <Sign symbol={family} />
        {:else}
          <Islander seat={family} swimming={kind === 'swimmer'} resting={stance !== undefined} />
        {/if}
        {#if count > 1}
          <circle cx={rx / 2} cy="17" r="10" />
          <text x={rx / 2} y="22">{count}</text>
        {/if}
      </g>
    </g>
  </g>
{/each}

<style>
  .piece {
    transition:
      transform var(--beat) var(--ease),
      opacity 0s var(--beat);
  }

  .under {
    opacity: 0;
  }

  ellipse {
    outline: none;
    fill: none;
  }

  /* Any other piece lets a touch through to its cell. */
  ellipse:global([data-lit]) {
    fill: var(--lit);
    stroke: #7a4c04;
    stroke-width: 2.2;
    cursor: pointer;
    pointer-events: fill;
  }

  ellipse:global([data-picked]) {
    fill: var(--picked);
    stroke: #14213a;
    stroke-width: 3;
  }

  ellipse:focus-visible {
    stroke: #0a1440;
    stroke-width: 6;
  }

  circle {
    fill: #14213a;
    stroke: #fff;
    stroke-width: 1.5;
  }

  text {
    fill: #fff;
    font-size: 14px;
    font-weight: 900;
    text-anchor: middle;
  }
</style>
