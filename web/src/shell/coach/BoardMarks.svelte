<!-- A plan's steps and the risks, drawn over any game's board. -->
<script lang="ts">
  import type { PlannedMove, RiskMap } from '../../api/types';
  import type { LiveTable } from '../table/table.svelte';
  import RiskMarks from './RiskMarks.svelte';
  import { spotOf, type Spot } from './spots';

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
  // Past this zoom, marks stop growing with the board.
  const LARGEST = 1.15;
  // A risk's figures, in pixels.
  const TYPE = 12;

  let layer: HTMLElement;
  let size = $state.raw<DOMRectReadOnly>();
  let spots = $state.raw<Record<string, Spot | undefined>>({});

  const places = $derived(risks?.risks.flatMap(({ place }) => place || []) ?? []);
  const shrink = $derived(Math.min(1, LARGEST / table.scale));

  // Pieces may still be sliding, so measure again once they have stopped.
  $effect(() => {
    const picks = [...places, ...steps.flatMap(({ picks }) => picks.flat())];
    const measure = () => (spots = Object.fromEntries(picks.map((p) => [p, spotOf(p, layer)])));
    if (!picks.length || !size || !table.scene) return;
    const timers = [0, table.beat + 50].map((delay) => setTimeout(measure, delay));
    return () => timers.forEach(clearTimeout);
  });

  // A zoomed board may not show where the plan goes. This comes after the board's own framing.
  $effect(() => {
    const picks = steps.slice(done).flatMap(({ picks }) => picks.flat());
    if (!picks.length || !table.compact || !table.scene) return;
    const timer = setTimeout(() => table.show(picks));
    return () => clearTimeout(timer);
  });

  /** Each step's way over the board. One that touches a single place comes from the last. */
  const ways = $derived(
    steps.map(({ picks }, index) =>
      picks.flat().flatMap((pick) => (index > done && MOVES.test(pick) ? [] : (spots[pick] ?? []))),
    ),
  );
  const stops = $derived.by(() => {
    const found: { spot: Spot; numbers: number[] }[] = [];
    const isAt = (a: Spot, b: Spot) => Math.hypot(a.x - b.x, a.y - b.y) < 3.5;
    for (const [index, way] of ways.entries()) {
      const spot = way.at(-1);
      if (index < done || !spot) continue;
      const same = found.find((stop) => isAt(stop.spot, spot));
      if (same) same.numbers.push(index + 1);
      else found.push({ spot, numbers: [index + 1] });
    }
    return found;
  });
  const path = $derived(
    ways
      .slice(done)
      .filter((way) => way.length)
      .flatMap((way, index) =>
        way.map(({ x, y }, n) => `${!n && (way.length > 1 || !index) ? 'M' : 'L'}${x} ${y}`),
      )
      .join(''),
  );
</script>

<div
  class={['layer', { risky: risks }]}
  style:--shrink={shrink}
  style:font-size="{TYPE}px"
  bind:this={layer}
  bind:contentRect={size}
>
  {#if path}
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <path d={path} />
      <path d={path} />
    </svg>
  {/if}
  {#if risks && size}
    <RiskMarks
      {table}
      {risks}
      {spots}
      width={size.width / (TYPE * shrink)}
      height={size.height / (TYPE * shrink)}
    />
  {/if}
  {#each stops as { spot, numbers } (numbers[0])}
    <b class="step-badge" style:left="{spot.x}%" style:top="{spot.y}%" aria-hidden="true" data-step>
      {numbers.join(' · ')}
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
    container-type: size;
    pointer-events: none;
  }

  path {
    fill: none;
    stroke: #fff;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: calc(7px * var(--shrink));
    vector-effect: non-scaling-stroke;
  }

  path + path {
    stroke: var(--advice);
    stroke-dasharray: 7 8;
    stroke-width: calc(3.5px * var(--shrink));
  }

  b {
    position: absolute;
    z-index: 2;
    font-size: clamp(11px, 2.1cqw, 16px);
    translate: -50% -50%;
    scale: var(--shrink);
  }

  /* Under the risk of the same place. */
  .risky b {
    translate: -50% calc(-50% + 0.55em * var(--shrink));
  }
</style>
