<!-- The chance of winning. A decision's cost is a sheer red drop; the slopes are the draws. -->
<script lang="ts">
  import type { GameReview } from '../../transport/types';
  import { percent } from '../../i18n/figures';
  import { t } from '../../i18n/messages';

  let { review, place }: { review: GameReview; place: number } = $props();

  // Pixels for a turn's label.
  const ROOM = 52;

  let width = $state(0);

  const { decisions, costliest } = $derived(review);
  const x = (index: number) => (100 * index) / decisions.length;
  const y = (chance: number) => 100 * (1 - chance);
  /** Empty where the chances were never measured: the plot is then only a slider. */
  const figures = $derived(
    decisions.flatMap(({ win_chance, cost, luck }) =>
      win_chance === null || cost === null || luck === null ? [] : { win_chance, cost, luck },
    ),
  );
  const line = $derived(
    figures
      .flatMap(({ win_chance, cost, luck }, index) => [
        `${x(index)},${y(win_chance)}`,
        `${x(index)},${y(win_chance - cost)}`,
        `${x(index + 1)},${y(win_chance - cost + luck)}`,
      ])
      .join(' '),
  );
  /** Where turns begin, as many as there is room to name. */
  const ticks = $derived.by(() => {
    let free = 0;
    return decisions.flatMap(({ turn }, index) => {
      const left = (x(index) * width) / 100;
      if (turn === decisions[index - 1]?.turn || left < free || left > width - ROOM / 2) return [];
      free = left + ROOM;
      return [{ turn, index }];
    });
  });
</script>

<div
  role="img"
  aria-label={t(line ? 'review-plot' : 'review-plot.unmeasured')}
  data-plot
  bind:clientWidth={width}
>
  <svg viewBox="0 0 100 100" preserveAspectRatio="none">
    {#if line}
      <path class="half" d="M0 50H100" />
      <polygon points="0,100 {line} 100,100" />
      <polyline points={line} />
    {/if}
    {#each figures as { win_chance, cost }, index (index)}
      {#if cost}<path class="cost" d="M{x(index)} {y(win_chance)}v{100 * cost}" />{/if}
    {/each}
    <path class="now" d="M{x(place)} 0V100" />
  </svg>
  <span class="title">{t(line ? 'review-plot.axis' : 'review-plot.unmeasured')}</span>
  {#each line ? [0, 0.5, 1] : [] as chance (chance)}
    <span class="chance" style:top="{y(chance)}%">{percent(chance)}</span>
  {/each}
  {#each ticks as { turn, index } (index)}
    <span class="turn" style:left="{x(index)}%">{t('turn-number', { turn })}</span>
  {/each}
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

  span {
    position: absolute;
    color: var(--ink-soft);
    font-size: 11px;
    line-height: 13px;
    white-space: nowrap;
  }

  .title {
    bottom: 2px;
    left: var(--space-1);
    color: var(--ink);
  }

  .chance {
    right: calc(100% + var(--space-1));
    translate: 0 -50%;
  }

  .turn {
    top: 100%;
    padding: 2px 0 0 3px;
    border-left: 1px solid;
  }

  b {
    position: absolute;
    top: 0;
    width: 16px;
    border-radius: 50%;
    background: var(--alarm);
    color: #fff;
    font-size: 11px;
    line-height: 16px;
    text-align: center;
    translate: -50% -50%;
  }
</style>
