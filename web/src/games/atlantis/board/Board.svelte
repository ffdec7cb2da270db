<script lang="ts">
  import { FINGER } from '../../../components/fingers.svelte';
  import { reachInto, shutCloseUp } from '../closeUp.svelte';
  import Labels from '../physical-game/Labels.svelte';
  import type { Atlantis } from '../scene';
  import Cells from './Cells.svelte';
  import { chartOf, HEIGHT, VIEW_BOX, WIDTH } from './chart';
  import Hints from './Hints.svelte';
  import Land from './Land.svelte';
  import Pieces from './Pieces.svelte';
  import Splash from './Splash.svelte';
  import Waters from './Waters.svelte';

  const { table }: { table: Atlantis } = $props();

  /** The width of a cell's target, in the units of the drawing. */
  const CELL = 64;

  const chart = $derived(chartOf(table.components));
  let byFinger = false;
  let width = $state(0);
  let height = $state(0);
  /** Makes a cell as wide as a finger. */
  const close = $derived((FINGER + 1) / (CELL * Math.min(width / WIDTH, height / HEIGHT)));

  // A phone closes in on what can be touched, and then follows what happens.
  $effect(() => {
    const { frame, picker } = table;
    const struck = frame && [frame.args.cell, frame.args.to].filter(Boolean);
    const lit = [...picker.picked, ...picker.lit].filter((id) => id !== 'end');
    const places = struck?.map((cell) => `cell:${String(cell)}`) ?? lit;
    if (places.length && width) table.show(places, frame ? undefined : close);
  });

  /** A mouse may take the very piece that it is on; a finger only ever means a cell. */
  function onclickcapture(event: MouseEvent) {
    shutCloseUp();
    const spot = (event.target as Element).closest<SVGElement>('[data-cell]');
    const cell = spot?.dataset.cell;
    if (!spot || !cell || table.picker.lit.has(`cell:${cell}`)) return;
    if (spot.hasAttribute('data-lit') && !byFinger) return;
    if (reachInto(table, cell, spot)) event.stopPropagation();
  }
</script>

<!-- Three drawings, so that what moves doesn't repaint what stays. -->
<div
  role="group"
  aria-label={table.t('board')}
  bind:clientWidth={width}
  bind:clientHeight={height}
  {onclickcapture}
  onpointerdowncapture={({ pointerType }) => (byFinger = pointerType === 'touch')}
>
  <svg class="scenery" viewBox={VIEW_BOX} aria-hidden="true">
    <Waters components={table.components} {chart} named={!table.compact} />
    <Land {table} />
  </svg>
  <svg viewBox={VIEW_BOX} role="presentation"><Cells {table} {chart} /></svg>
  <svg class="pieces" viewBox={VIEW_BOX} role="presentation">
    <Pieces {table} {chart} />
    {#if table.view.by_hand}<Labels {table} {chart} />{/if}
    <Hints {table} {chart} />
    <Splash frame={table.frame} {chart} />
  </svg>
</div>

<style>
  div,
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }

  .scenery,
  .pieces {
    pointer-events: none;
    will-change: opacity;
  }
</style>
