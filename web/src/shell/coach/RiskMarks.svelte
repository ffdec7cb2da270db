<!-- The odds over each place. Where two badges would collide, the lesser risk shrinks to a dot. -->
<script lang="ts">
  import type { RiskMap } from '../../api/types';
  import type { LiveTable } from '../table/table.svelte';
  import { odds } from './figures';
  import type { Spot } from './spots';

  interface Props {
    table: LiveTable;
    risks: RiskMap;
    spots: Record<string, Spot | undefined>;
    /** The board's size, in the ems of a badge. */
    width: number;
    height: number;
  }

  let { table, risks, spots, width, height }: Props = $props();

  // Unless there are few, lesser odds would bury the board under badges.
  const LEAST = 0.02;
  const FEW = 10;
  // A badge's size, in ems.
  const [WIDE, TALL] = [3.1, 1.45];

  const placed = $derived(risks.risks.filter(({ place }) => place));
  const gravestFirst = $derived(
    placed
      .filter(({ chance }) => chance >= LEAST || placed.length <= FEW)
      .toSorted(
        (a, b) => risks.kinds.indexOf(a.kind) - risks.kinds.indexOf(b.kind) || b.chance - a.chance,
      ),
  );

  const marks = $derived.by(() => {
    const drawn: { x: number; y: number }[] = [];
    const isFree = (x: number, y: number) =>
      drawn.every((other) => Math.abs(other.x - x) > WIDE || Math.abs(other.y - y) > TALL);
    return [...new Set(gravestFirst.map(({ place }) => place))].flatMap((place) => {
      const spot = spots[place];
      if (!spot) return [];
      const [x, y] = [(spot.x * width) / 100, (spot.y * height) / 100];
      const here = gravestFirst.filter((risk) => risk.place === place);
      // A small screen has room for a place's gravest risk only.
      const told = table.compact ? here.slice(0, 1) : here;
      const rows = told.map((_, row) => ({ x, y: y - row * TALL }));
      const fits = rows.every((row) => isFree(row.x, row.y));
      if (fits) drawn.push(...rows);
      return [{ place, spot, told, fits }];
    });
  });
</script>

{#each marks as { place, spot, told, fits } (place)}
  <div class={{ dots: !fits }} style:left="{spot.x}%" style:top="{spot.y}%" data-risk={place}>
    {#each told as { kind, chance } (kind)}
      {const figure = $derived(odds(chance, risks.exact))}
      <span
        class={['risk-badge', { grave: kind === risks.kinds[0] }]}
        role="img"
        aria-label="{spot.label} {table.t(`risk-${kind}`)} {figure}"
      >
        {fits ? figure : ''}
      </span>
    {/each}
  </div>
{/each}

<style>
  div {
    position: absolute;
    z-index: 1;
    display: flex;
    flex-direction: column-reverse;
    gap: 1px;
    align-items: center;
    translate: -50% calc(-100% - 0.4em * var(--shrink));
    scale: var(--shrink);
    transform-origin: bottom;
  }

  .dots {
    z-index: 0;
  }

  .dots span {
    min-width: 0;
    height: 0.6em;
    padding: 0 0.3em;
  }

  .dots span::before {
    content: none;
  }
</style>
