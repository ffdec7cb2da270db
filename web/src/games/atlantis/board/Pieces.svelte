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

  /** The ring round a piece that can be played: half its width and height, and how low it lies. */
  const RINGS = {
    pawn: [16, 24, 0],
    saved: [15, 23, 0],
    swimmer: [23, 19, 1],
    boat: [36, 17, 13],
    animal: [34, 30, 0],
  };

  const track = tracker();
  const pieces = $derived(track(arrange(table, chart)));
</script>

{#each pieces as piece (piece.key)}
  {const { kind, family, cell, pick, stance, count, top } = $derived(piece)}
  {const name = $derived(table.t('piece-at', { piece: nameOf(table, piece), cell }))}
  {const touchable = $derived(top && kind !== 'saved')}
  {const [rx, ry, cy] = $derived(RINGS[kind])}
  <g
    class={['piece', { under: !top }]}
    style:transform="translate({piece.x}px, {piece.y}px) scale({piece.size})"
    data-at="cell:{cell}"
  >
    <g transition:scale={{ duration: table.beat }}>
      <ellipse {rx} {ry} {cy} data-cell={cell} {@attach touchable && table.pick(pick, name)} />
      <g aria-hidden="true" data-piece={top ? kind : undefined}>
        {#if kind === 'boat' || kind === 'animal'}
          <Sign symbol={family} />
        {:else}
          <Islander seat={family} swimming={kind === 'swimmer'} resting={stance !== undefined} />
        {/if}
        {#if count > 1}
          <circle cx={rx - 10} cy={ry - 9} r="9" />
          <text x={rx - 10} y={ry - 4}>{count}</text>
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
