<!-- The chance given away a turn, game after game. Lower is better, so the axis points down. -->
<script lang="ts">
  import { tenths } from '../../i18n/figures';
  import { t } from '../../i18n/messages';
  import { settings } from '../../lib/settings.svelte';
  import type { Grade } from '../../transport/types';

  let { games }: { games: { ended: string; grade: Grade }[] } = $props();

  const costs = $derived(games.map(({ grade }) => 100 * grade.cost_per_turn));
  const worst = $derived(Math.ceil(Math.max(...costs, 2)));
  const x = (index: number) => (games.length > 1 ? (100 * index) / (games.length - 1) : 50);
  const y = (cost: number) => (100 * cost) / worst;
  const day = (time: string) =>
    new Date(time).toLocaleDateString(settings.language, { day: 'numeric', month: 'short' });
</script>

<figure data-grade-plot={games.length}>
  <figcaption class="note">{t('progress-axis')}</figcaption>
  <div class="axis note" aria-hidden="true"><span>0</span><span>{worst}</span></div>
  <div class="plot" role="img" aria-label={costs.map(tenths).join('; ')}>
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      <polyline points={costs.map((cost, index) => `${x(index)},${y(cost)}`).join(' ')} />
    </svg>
    {#each games as { ended }, index (index)}
      <i
        style:left="{x(index)}%"
        style:top="{y(costs[index])}%"
        title="{day(ended)}: {tenths(costs[index])}"
      ></i>
    {/each}
  </div>
  <div class="days note">
    <span>{day(games[0].ended)}</span><span>{day(games[games.length - 1].ended)}</span>
  </div>
</figure>

<style>
  figure {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--space-2) var(--space-3);
    margin: 0 var(--space-2) 0 0;
  }

  figcaption {
    grid-column: 1 / -1;
  }

  .axis,
  .days {
    display: flex;
    justify-content: space-between;
  }

  .axis {
    flex-direction: column;
  }

  .days {
    grid-column: 2;
  }

  .plot {
    position: relative;
    height: 110px;
    border-block: 1px solid var(--line);
  }

  svg {
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  polyline {
    fill: none;
    stroke: var(--accent);
    stroke-width: 2;
    vector-effect: non-scaling-stroke;
  }

  i {
    position: absolute;
    width: 9px;
    height: 9px;
    border-radius: 50%;
    background: var(--accent);
    translate: -50% -50%;
  }
</style>
