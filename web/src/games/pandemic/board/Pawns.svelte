<svelte:options namespace="svg" />

<script lang="ts">
  import Pawn from '../../../art/Pawn.svelte';
  import { inkOn, ROLE_COLOURS } from '../art/palette';
  import { SIGNS } from '../art/signs';
  import { roleOf, seatsIn, type Pandemic } from '../scene';
  import { PLACES } from './chart';

  const { table }: { table: Pandemic } = $props();

  const WIDE = 21;
  const TALL = 31;

  const { scene, picker, t } = $derived(table);

  /** Side by side, over their city. */
  function spot(seat: string, city: string): string {
    const [x, y] = PLACES[city];
    const company = seatsIn(scene, city);
    return `${x + WIDE * (company.indexOf(seat) - company.length / 2)}px ${y - TALL - 5}px`;
  }
</script>

{#each Object.entries(scene.pawns) as [seat, city] (seat)}
  {const role = $derived(roleOf(scene, seat))}
  {const pick = $derived(`pawn:${seat}`)}
  {#if role}
    <g
      class="pawn"
      style:translate={spot(seat, city)}
      {@attach table.pick(pick, t('pawn-label', { seat, city }), () => t('role-about', { role }))}
    >
      {#if seat === scene.active}<circle class="turn" cx={WIDE / 2} cy="9" r="9" />{/if}
      {#if picker.lit.has(pick) || picker.picked.includes(pick)}
        <rect class={{ lit: picker.lit.has(pick) }} y="-2" width={WIDE} height={TALL + 3} rx="9" />
      {/if}
      <svg width={WIDE} height={TALL}>
        <Pawn colour={ROLE_COLOURS[role]}><path d={SIGNS[role]} fill={inkOn(role)} /></Pawn>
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
