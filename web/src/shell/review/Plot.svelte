<!-- The chance of winning. A decision's cost is a sheer red drop; the slopes are the draws. -->
<script lang="ts">
  import type { GameReview } from '../../api/types';

  let { review, place, label }: { review: GameReview; place: number; label: string } = $props();

  const { decisions, costliest } = $derived(review);
  const x = (index: number) => (100 * index) / decisions.length;
  const y = (chance: number) => 100 * (1 - chance);
  const line = $derived(
    decisions
      .flatMap(({ win_chance, cost, luck }, index) => [
        `${x(index)},${y(win_chance)}`,
        `${x(index)},${y(win_chance - cost)}`,
        `${x(index + 1)},${y(win_chance - cost + luck)}`,
      ])
      .join(' '),
  );
</script>

<div role="img" aria-label={label} data-plot>
  <svg viewBox="0 0 100 100" preserveAspectRatio="none">
    <path class="half" d="M0 50H100" />
    <polygon points="0,100 {line} 100,100" />
    <polyline points={line} />
    {#each decisions as { win_chance, cost }, index (index)}
      {#if cost}<path class="cost" d="M{x(index)} {y(win_chance)}v{100 * cost}" />{/if}
    {/each}
    <path class="now" d="M{x(place)} 0V100" />
  </svg>
  {#each costliest as index, rank (index)}
    <b style:left="{x(index)}%">{rank + 1}</b>
  {/each}
</div>

<style>
  div,
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  div {
    border-radius: 4px;
    background: var(--paper-sunk);
  }

  path,
  polyline {
    fill: none;
    stroke: var(--accent);
    stroke-linejoin: round;
    stroke-width: 2;
    vector-effect: non-scaling-stroke;
  }

  polygon {
    fill: var(--accent);
    opacity: 0.16;
  }

  .half {
    stroke: var(--line);
    stroke-dasharray: 4 4;
    stroke-width: 1;
  }

  .cost {
    stroke: var(--danger);
    stroke-width: 5;
  }

  .now {
    stroke: var(--ink);
  }

  b {
    position: absolute;
    bottom: 0;
    width: 16px;
    border-radius: 50%;
    background: #b02e22;
    color: #fff;
    font-size: 11px;
    line-height: 16px;
    text-align: center;
    translate: -50% 40%;
  }
</style>
