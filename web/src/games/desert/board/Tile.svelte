<script lang="ts">
  import { lyingOn } from '../../../components/team';
  import Glyph from '../../../art/Glyph.svelte';
  import Sand from './Sand.svelte';
  import Verbs from './Verbs.svelte';
  import TileArt from '../art/TileArt.svelte';
  import type { Desert } from '../scene';
  import { at } from './grid';
  import Print from '../../../components/Print.svelte';

  const { table, cell }: { table: Desert; cell: string } = $props();

  const { scene, t } = $derived(table);
  const id = $derived(`tile:${cell}`);
  const back = $derived(scene.backs[cell]);
  const face = $derived(scene.faces[cell]);
  const excavated = $derived(scene.excavated.includes(cell));
  const side = $derived(excavated && face ? face : back);
  const sand = $derived(scene.sand[cell] ?? 0);
  const blocked = $derived(scene.blocked.includes(cell));
  // So that the dunes aren't all alike, and a slide can be followed.
  const mirrored = $derived(side === 'dunes' && parseInt(scene.tiles[cell], 17) % 2 === 0);
  const name = $derived(face ? `face-${face}` : `back-${back}`);

  const state = $derived([
    t('tile-label', { name: t(name), cell }),
    face && !excavated && t('tile-seen'),
    sand > 0 && t(blocked ? 'tile-blocked' : 'tile-sandy', { sand }),
  ]);
  const sentences = (all: (string | false | undefined)[]) => all.filter(Boolean).join(' ');
  const label = $derived.by(() => {
    const pawns = lyingOn(scene.pawns, cell);
    return sentences([...state, pawns.length > 0 && t('tile-pawns', { pawns })]);
  });
  const about = () => sentences([...state, t(`${name}.about`)]);
</script>

<div class="tile" style:translate={at(cell)} {@attach table.pick(id, label, about)}>
  {#key side}
    <div class={['slab', { excavated, mirrored }]} aria-hidden="true"><TileArt {side} /></div>
  {/key}
  <Sand {sand} {blocked} />
  <!-- A face that is hidden, by the tile's back or by a heap, stays in sight in a corner. -->
  {#if face && (blocked || !excavated)}
    <div class="inset" data-label><TileArt side={face} /></div>
  {/if}
  {#if face || back !== 'dunes'}
    <div
      class={['plate', { seen: face && !excavated, aside: sand > 0 }]}
      aria-hidden="true"
      data-label
    >
      {#if face && !excavated}<Glyph name="eye" />{/if}
      <span><Print text={t(`${name}.short`)} /></span>
    </div>
  {/if}
  {#if table.picker.lit.has(id)}<Verbs {table} {id} />{/if}
</div>

<style>
  .tile {
    position: absolute;
    width: 9.3em;
    height: 9.2em;
    margin: 0.3em 0.35em;
    border-radius: 1em;
    transition: translate var(--beat) ease-in-out;
  }

  .tile:focus-visible {
    z-index: 1;
    outline: 4px solid var(--focus);
    outline-offset: 0.3em;
    box-shadow: 0 0 0 0.9em var(--paper);
  }

  .slab,
  .inset {
    position: absolute;
    display: grid;
    grid-template: 100% / 100%;
    overflow: hidden;
  }

  /* Its own layer, so that a ring or a pawn over it doesn't have the art painted again. */
  .slab {
    inset: 0;
    border-radius: inherit;
    box-shadow: 0 0.28em 0 #44200c;
    will-change: opacity;
  }

  .slab::after {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    box-shadow: inset 0 0 0 0.12em rgb(255 240 200 / 0.55);
    content: '';
  }

  .mirrored {
    scale: -1 1;
  }

  .excavated {
    animation: turn var(--beat) ease-out;
  }

  .inset {
    inset: 0.35em auto auto 0.35em;
    width: 3.5em;
    height: 3.5em;
    border: 0.18em solid #fff6df;
    border-radius: 0.8em;
  }

  .plate {
    position: absolute;
    inset: auto 0.35em 0.35em;
    display: flex;
    gap: 0.25em;
    align-items: center;
    justify-content: center;
    height: 1.7em;
    overflow: hidden;
    border-radius: 0.7em;
    background: #fff6df;
    color: #35280f;
  }

  .aside {
    left: 3.6em;
  }

  .seen {
    background: #14545c;
    color: #e8fff8;
  }

  .plate span {
    font: 700 0.92em / 1 var(--font-title);
    white-space: nowrap;
  }

  .aside span {
    font-size: 0.8em;
  }

  /* On a phone a name would be too small to read: the picture, or a touch, tells it. */
  @container (width < 520px) or (height < 520px) {
    .plate span,
    .plate:not(.seen) {
      display: none;
    }

    .seen {
      left: auto;
      width: 3em;
      --glyph: 1.9em;
    }
  }

  @keyframes turn {
    from {
      scale: 0 1;
    }
  }
</style>
