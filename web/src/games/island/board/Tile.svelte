<script lang="ts">
  import { lyingOn } from '../../../components/team';
  import TileArt from '../art/TileArt.svelte';
  import { groundOf, isImperilled, treasureOn, type Island } from '../scene';
  import type { Spot } from './chart';
  import Peril from './Peril.svelte';
  import Shrine from './Shrine.svelte';
  import Verbs from './Verbs.svelte';
  import Water from './Water.svelte';

  const { table, spot, small }: { table: Island; spot: Spot; small: boolean } = $props();

  const tile = $derived(spot.tile);
  const id = $derived(`tile:${tile}`);
  const ground = $derived(groundOf(table.scene, tile));
  const imperilled = $derived(isImperilled(table.scene, tile));
  const treasure = $derived.by(() => {
    const hidden = treasureOn(table.components, tile);
    return hidden && ground !== 'sunk' && !table.scene.captured.includes(hidden) ? hidden : '';
  });
  const struck = $derived(
    ['flooded', 'sank', 'shored_up', 'sandbagged'].includes(table.frame?.code ?? '') &&
      table.frame?.args.tile === tile,
  );

  const label = $derived.by(() => {
    const pawns = lyingOn(table.scene.pawns, tile);
    const cost = table.picker.cost(id);
    return [
      // Somebody who drives the screen by voice says the name that they see.
      small && `${table.t(`tile-${tile}.short`)}.`,
      table.t(`ground-${ground}`, { tile, cell: spot.cell }),
      treasure && table.t('ground-holds', { treasure }),
      imperilled && table.t('ground-critical'),
      pawns.length > 0 && table.t('ground-pawns', { pawns }),
      cost && table.t('ground-cost', { cost }),
    ]
      .filter(Boolean)
      .join(' ');
  });

  const about = () =>
    [
      table.t('tile-about', { tile }),
      treasure && table.t('ground-holds', { treasure }),
      table.scene.critical.includes(tile) && table.t('ground-critical'),
    ]
      .filter(Boolean)
      .join(' ');
</script>

<div
  class="tile {ground}"
  style:left="{spot.x * 10}em"
  style:top="{spot.y * 10}em"
  {@attach table.pick(id, label, about)}
>
  <div class="slab" aria-hidden="true">
    <div class="picture">
      <TileArt {tile} />
      <Water risen={ground !== 'dry'} />
    </div>
    <div class="plate" data-label>
      <span class={{ small }}>{table.t(small ? `tile-${tile}.short` : `tile-${tile}`)}</span>
    </div>
  </div>
  {#if struck}<div class="ripple"></div>{/if}
  {#if treasure}<Shrine {treasure} />{/if}
  {#if table.picker.lit.has(id)}<Verbs picker={table.picker} {id} />{/if}
</div>
{#if imperilled}<Peril {table} {spot} />{/if}

<style>
  .tile {
    position: absolute;
    width: 9.2em;
    height: 9.2em;
    margin: 0.3em 0.4em;
    border-radius: 1.1em;
  }

  .tile:focus-visible {
    outline: 4px solid var(--focus);
    outline-offset: 0.35em;
  }

  .slab,
  .picture,
  .ripple {
    position: absolute;
    inset: 0;
    border-radius: inherit;
  }

  .slab {
    box-shadow:
      0 0.3em 0 #8a6a3c,
      0 0.45em 0.5em rgb(40 26 6 / 0.45);
    transition:
      box-shadow var(--beat),
      scale calc(2.5 * var(--beat)) ease-in,
      rotate calc(2.5 * var(--beat)) ease-in,
      opacity calc(2.5 * var(--beat)) ease-in;
  }

  .slab::after {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    box-shadow: inset 0 0 0 0.13em rgb(255 255 255 / 0.55);
    content: '';
  }

  /*
   * Its own layer, so that a ring or a pawn over it doesn't have the art painted again. It rounds
   * its own corners: clipped from outside, a layer is masked anew at every frame.
   */
  .picture {
    display: grid;
    grid-template: 100% / 100%;
    overflow: hidden;
    will-change: opacity;
  }

  /* Likewise, a layer would be blurred at every frame. */
  .sunk .picture {
    will-change: auto;
  }

  .flooded .slab {
    box-shadow: 0 0 0.5em rgb(4 60 110 / 0.5);
  }

  /* It stays as a shadow on the sea bed, so that one remembers what was there. */
  .sunk .slab {
    box-shadow: none;
    filter: blur(0.07em);
    opacity: 0.2;
    rotate: -9deg;
    scale: 0.66;
  }

  .plate {
    position: absolute;
    inset: auto 0 0;
    display: grid;
    place-content: center;
    height: 2.35em;
    padding: 0 0.3em 0.12em;
    border-radius: 0 0 1.1em 1.1em;
    background: #fff6df;
    color: #35280f;
  }

  .plate span {
    font: 700 1em / 0.98 var(--font-title);
    text-align: center;
    text-wrap: balance;
  }

  .plate .small {
    font: 800 1.65em / 1 var(--font-text);
    letter-spacing: -0.03em;
    white-space: nowrap;
  }

  :not(.dry) > .slab .plate {
    background: #0a4580;
    color: #eaf8ff;
  }

  .tile:has(:global(.ring)) .plate {
    background: var(--lit);
    color: var(--on-lit);
  }

  .sunk .plate span {
    visibility: hidden;
  }

  .ripple {
    z-index: 1;
    border: 0.4em solid #fff;
    border-radius: 50%;
    animation: ripple calc(1.1 * var(--beat)) ease-out 2;
    opacity: 0;
    pointer-events: none;
  }

  @keyframes ripple {
    from {
      opacity: 1;
      scale: 0.4;
    }

    to {
      scale: 1.7;
    }
  }
</style>
