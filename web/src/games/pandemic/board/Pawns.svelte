<svelte:options namespace="svg" />

<script lang="ts">
  import Pawn from '../../../art/Pawn.svelte';
  import { lyingOn, roleOf } from '../../../components/team';
  import { ROLES } from '../art/roles';
  import type { Pandemic } from '../scene';
  import { exit, PLACES, type Point } from './chart';
  import { lookOf } from '../../../components/team';

  const { table }: { table: Pandemic } = $props();

  /** A pawn's width, by how many share its city. */
  const WIDTHS = [28, 24, 21, 21, 18];

  const { scene, picker, t } = $derived(table);

  /** Side by side, over their city. */
  function stand(seat: string, city: string) {
    const [x, y] = PLACES[city];
    const company = lyingOn(scene.pawns, city);
    const width = WIDTHS[company.length - 1];
    const height = 1.5 * width;
    const left = x + width * (company.indexOf(seat) - company.length / 2);
    // A row stands higher, clear of the cubes.
    const top = y - height - (company.length > 1 ? 6 : 2);
    return { width, height, translate: `${left}px ${top}px` };
  }

  const last: Record<string, { city: string; translate: string }> = {};

  /** Over the Pacific, a pawn leaves by one edge of the map and comes back by the other. */
  function travel(pawn: Element, seat: string, city: string, translate: string) {
    const from = last[seat];
    last[seat] = { city, translate };
    const [out, back] = from ? [exit(from.city, city), exit(city, from.city)] : [];
    if (!out || !back) return;
    const edge = ([x, y]: Point) => ({
      translate: `${x - WIDTHS[0] / 2}px ${y - WIDTHS[0]}px`,
      opacity: 0,
      offset: 0.5,
    });
    const path = [{ translate: from.translate }, edge(out), edge(back), { translate }];
    pawn.animate(path, { duration: table.beat });
  }
</script>

{#each Object.entries(scene.pawns) as [seat, city] (seat)}
  {const role = $derived(roleOf(scene, seat))}
  {const pick = $derived(`pawn:${seat}`)}
  {const { width, height, translate } = $derived(stand(seat, city))}
  {#if role}
    <g
      class="pawn"
      style:translate
      data-at="city:{city}"
      data-piece
      {@attach (pawn: Element) => travel(pawn, seat, city, translate)}
      {@attach table.pick(pick, t('pawn-label', { seat, city }), () => t('role-about', { role }))}
    >
      {#if seat === scene.active}
        <circle class="turn" cx={width / 2} cy={0.45 * width} r={0.45 * width} />
      {/if}
      {#if picker.lit.has(pick) || picker.picked.includes(pick)}
        <rect class={{ lit: picker.lit.has(pick) }} {width} height={height + 1} rx="9" />
      {/if}
      <svg {width} {height}>
        <Pawn look={lookOf(ROLES, scene, seat)} />
      </svg>
    </g>
  {/if}
{/each}

<style>
  .pawn {
    outline-color: #fff;
    transition: translate var(--beat) var(--ease);
  }

  rect {
    fill: var(--picked);
    stroke: #0a1a36;
  }

  .turn {
    fill: #fff;
    opacity: 0.55;
  }

  .lit {
    fill: var(--lit);
  }
</style>
