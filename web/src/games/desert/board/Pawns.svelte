<script lang="ts">
  import Glyph from '../../../art/Glyph.svelte';
  import Print from '../../../components/Print.svelte';
  import Standee from '../../../components/Standee.svelte';
  import { roleOf } from '../../../components/team';
  import { ROLES } from '../art/roles';
  import type { Desert } from '../scene';
  import { at } from './grid';
  import { standOn } from './stands';
  import { lookOf } from '../../../components/team';

  const { table }: { table: Desert } = $props();

  const { scene, frame } = $derived(table);
  const pawns = $derived(
    Object.entries(scene.pawns).flatMap(([seat, cell]) => {
      const role = roleOf(scene, seat);
      if (!role) return [];
      const { x, y, width } = standOn(scene, cell, seat);
      return [{ seat, cell, role, width, place: at(cell, x, y) }];
    }),
  );
</script>

{#each pawns as { seat, cell, width, place } (seat)}
  {const buried = $derived(scene.buried.includes(seat))}
  {const flying = $derived(frame?.code === 'flew' && frame.args.cell === cell)}
  {const airborne = $derived(flying && frame?.args.seat === seat)}
  {const label = $derived(table.t(buried ? 'pawn-buried' : 'pawn-label', { seat, cell }))}
  <div
    class={['place', { flying }]}
    data-at="tile:{cell}"
    style:translate={place}
    style:--width="{width}em"
  >
    {#if scene.shields.includes(seat)}<div class="dome"></div>{/if}
    <div class={{ buried, airborne }}>
      <Standee {table} {seat} {label} {airborne} look={lookOf(ROLES, table.scene, seat)}>
        {#if seat === scene.guided && scene.steps > 0}
          <span class="sign">
            <Glyph name="steps" /><b><Print text={scene.steps} /></b>
          </span>
        {:else if scene.parched.includes(seat)}
          <span class="sign parched"><Glyph name="drop" /><b><Print text={0} /></b></span>
        {/if}
      </Standee>
    </div>
    {#if buried}<div class="mound"></div>{/if}
  </div>
{/each}

<style>
  /* A point on the ground, between the pawn's feet. */
  .place {
    position: absolute;
    z-index: 2;
    pointer-events: none;
    transition: translate var(--beat) ease-in-out;
  }

  .flying {
    transition-duration: calc(2.4 * var(--beat));
  }

  .place > * {
    position: absolute;
  }

  .buried {
    rotate: 10deg;
  }

  .airborne {
    animation: hop calc(2.4 * var(--beat)) ease-in-out;
  }

  .sign {
    display: flex;
    align-items: center;
    height: 1.9em;
    padding: 0 0.3em;
    border-radius: 1em;
    background: #fff;
    box-shadow: 0 0 0 0.12em #44200c;
    color: #12602f;
    --glyph: 1.3em;
  }

  .parched {
    background: #c42818;
    color: #fff;
  }

  b {
    font-size: 1.4em;
    font-weight: 900;
  }

  .mound,
  .dome {
    bottom: -0.15em;
    left: calc(-0.64 * var(--width));
    width: calc(1.28 * var(--width));
    height: 1.8em;
  }

  .mound {
    height: calc(0.5 * var(--width));
    border-radius: 50% 50% 20% 20% / 90% 90% 10% 10%;
    background: linear-gradient(100deg, #f0c484 45%, #b87844);
  }

  .dome {
    height: calc(1.8 * var(--width));
    border: 0.18em solid #d8fcff;
    border-radius: 3em 3em 1em 1em;
    background: rgb(70 190 240 / 0.55);
  }

  @keyframes hop {
    50% {
      scale: 1.5;
      translate: 0 -5em;
    }
  }
</style>
