<!-- A plan's steps and the risks, drawn over any game's board without hiding its pieces. -->
<script lang="ts">
  import type { PlannedMove, RiskMap } from '../../transport/types';
  import type { LiveTable } from '../table/table.svelte';
  import { BADGE, riskMarks, stepMarks } from './marks';
  import RiskMarks from './RiskMarks.svelte';
  import { Room } from './room';
  import { lineTo, survey, type Survey } from './spots';

  interface Props {
    table: LiveTable;
    steps: PlannedMove[];
    /** How many of them have been played. */
    done?: number;
    risks?: RiskMap;
  }

  let { table, steps, done = 0, risks }: Props = $props();

  // By a later step, a seat's pawn may no longer be where it stands now.
  const MOVES = /^pawn:p\d$/;
  // A risk's figures, in pixels on the screen.
  const TYPE = 12;

  const mask = $props.id();
  let layer: HTMLElement;
  let size = $state.raw<DOMRectReadOnly>();
  let board = $state.raw<Survey>({ spots: {}, pieces: [], labels: [], exits: {} });

  const places = $derived(risks?.risks.flatMap(({ place }) => place || []) ?? []);
  const mover = $derived(`pawn:${table.scene.active}`);
  // Marks keep their size as the board zooms. In steps, or a pinch would lay them out at each frame.
  const shrink = $derived(1 / (Math.floor(table.scale * 8) / 8));
  const stepType = $derived(table.compact ? TYPE : 15);

  // Pieces may still be sliding, so measure again once they have stopped.
  $effect(() => {
    const picks = [...places, ...steps.flatMap(({ picks }) => picks.flat())];
    const all = [mover, ...picks];
    if (!picks.length || !size || !table.scene) return;
    const measure = () => (board = survey(all, layer));
    const timers = [0, table.beat + 50].map((delay) => setTimeout(measure, delay));
    return () => timers.forEach(clearTimeout);
  });

  // A zoomed board may not show where the plan goes. This comes after the board's own framing.
  $effect(() => {
    const picks = steps.slice(done).flatMap(({ picks }) => picks.flat());
    if (!picks.length || !table.compact || !table.scene) return;
    if (table.coach.open && table.coach.isIgnored) return;
    const timer = setTimeout(() => table.show(inOneView(picks)));
    return () => clearTimeout(timer);
  });

  /** The first places, as many as fit at this zoom: farther out, names couldn't be read. */
  function inOneView(picks: string[]): string[] {
    const { spots } = survey(picks, layer);
    const all = picks.flatMap((pick) => spots[pick] ?? []);
    const spread = (along: number[]) => (Math.max(...along) - Math.min(...along)) * table.scale;
    const fit = (some: typeof all) =>
      spread(some.map(({ x }) => x)) < 0.7 * layer.offsetWidth &&
      spread(some.map(({ y }) => y)) < 0.7 * layer.offsetHeight;
    return all.filter((_, n) => fit(all.slice(0, n + 1))).map(({ place }) => place);
  }

  const isFree = ({ picks, cost }: PlannedMove) => !cost && picks[0]?.[0]?.startsWith('card:');

  /** Each step's way over the board. One that touches a single place comes from the last. */
  const ways = $derived(
    steps.map(({ picks }, index) => {
      if (index < done) return [];
      const touched = picks.flat().filter((pick) => index === done || !MOVES.test(pick));
      const way = touched.flatMap((pick) => board.spots[pick] ?? []);
      const start = board.spots[mover];
      const setsOut = index === done && touched.length === 1 && way.length === 1;
      return setsOut && start ? [start, ...way] : way;
    }),
  );
  const path = $derived(
    ways
      // A card played on one place, from anywhere, is no stop on a pawn's way.
      .filter((way, index) => way.length > 1 || (way.length && !isFree(steps[index])))
      .flatMap((way, index, all) =>
        way.map((spot, n) => {
          const from = n ? way[n - 1] : way.length === 1 && all[index - 1]?.at(-1);
          return from ? lineTo(board, from, spot) : `M${spot.x} ${spot.y}`;
        }),
      )
      .join(''),
  );
  const marks = $derived.by(() => {
    if (!size) return { steps: [], risks: [] };
    const room = new Room(board, size, BADGE * stepType * shrink);
    const ends = ways.map((way) => way.at(-1));
    return {
      steps: stepMarks(ends, room, stepType * shrink),
      // A small screen has room for a place's gravest risk only.
      risks: risks
        ? riskMarks(risks, board, room, TYPE * shrink, table.compact ? 1 : Infinity)
        : [],
    };
  });
  /** From each mark back to its place. */
  const leaders = $derived(
    [...marks.steps, ...marks.risks]
      .map(({ spot, box }) => `M${spot.x} ${spot.y}L${box.x} ${box.y}`)
      .join(''),
  );
</script>

<div
  class="layer"
  style:--shrink={shrink}
  style:font-size="{TYPE}px"
  bind:this={layer}
  bind:contentRect={size}
>
  {#if leaders}
    <svg aria-hidden="true">
      <mask id={mask} maskUnits="userSpaceOnUse">
        <rect width="100%" height="100%" fill="#fff" />
        {#each board.pieces as { x, y, width, height }, index (index)}
          <rect x={x - width / 2} y={y - height / 2} {width} {height} rx={width / 4} />
        {/each}
        {#each board.labels as { x, y, width, height }, index (index)}
          <rect x={x - width / 2} y={y - height / 2} {width} {height} opacity=".8" />
        {/each}
      </mask>
      <g mask="url(#{mask})">
        <path class="leaders" d={leaders} />
        <path d={path} data-way />
        <path class="dashes" d={path} />
      </g>
    </svg>
  {/if}
  {#if risks}<RiskMarks {table} {risks} marks={marks.risks} />{/if}
  {#each marks.steps as { spot, box, text } (spot.place)}
    <b
      class="step-badge"
      style:left="{box.x}px"
      style:top="{box.y}px"
      style:font-size="{stepType}px"
      aria-hidden="true"
      data-step
    >
      {text}
    </b>
  {/each}
</div>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
  }

  .layer {
    position: absolute;
    inset: 0;
    z-index: 5;
    pointer-events: none;
  }

  path {
    fill: none;
    stroke: #fff;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: calc(7px * var(--shrink));
  }

  .leaders {
    stroke-width: calc(2px * var(--shrink));
  }

  .dashes {
    stroke: var(--advice);
    stroke-dasharray: calc(7px * var(--shrink)) calc(8px * var(--shrink));
    stroke-width: calc(3.5px * var(--shrink));
  }

  b {
    position: absolute;
    translate: -50% -50%;
    scale: var(--shrink);
  }
</style>
