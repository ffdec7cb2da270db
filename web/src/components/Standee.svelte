<!-- A pawn to touch, standing on its parent's origin. It is as wide as `--width`. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Glyph from '../art/Glyph.svelte';
  import type { Look } from '../art/looks';
  import Pawn from '../art/Pawn.svelte';
  import type { Table } from './game';

  interface Props {
    table: Table;
    seat: string;
    look: Look;
    label: string;
    airborne: boolean;
    /** Over its head, until it is picked. */
    children: Snippet;
  }

  const { table, seat, look, label, airborne, children }: Props = $props();

  const id = $derived(`pawn:${seat}`);
</script>

{#if seat === table.scene.active && !table.scene.outcome && !airborne}<div class="halo"></div>{/if}
<div class="pawn" data-piece {@attach table.pick(id, label)}>
  <Pawn {look} />
  <div class="overhead" aria-hidden="true">
    {#if table.picker.picked.includes(id)}
      <span><Glyph name="check" size="1.3em" /></span>
    {:else}
      {@render children()}
    {/if}
  </div>
</div>

<style>
  div {
    position: absolute;
  }

  .pawn {
    bottom: 0;
    left: calc(var(--width) / -2);
    display: grid;
    grid-template: 100% / 100%;
    width: var(--width);
    height: calc(1.5 * var(--width));
    border-radius: 40% 40% 20% 20%;
    transition:
      width var(--beat),
      height var(--beat),
      left var(--beat);
  }

  /* Otherwise a touch falls through to the tile underneath. */
  .pawn:global(:is([data-lit], [data-picked])) {
    --edge: var(--lit);
    pointer-events: auto;
  }

  .pawn:global([data-lit])::before {
    position: absolute;
    inset: -0.3em -0.1em -0.2em;
    z-index: -1;
    border: 0.3em solid var(--lit);
    border-radius: 2em 2em 1em 1em;
    background: var(--shade);
    box-shadow:
      0 0 0 0.15em #7a4c04,
      0 0 1.4em 0.5em var(--lit);
    content: '';
    pointer-events: none;
  }

  .overhead {
    bottom: 96%;
    left: 50%;
    translate: -50%;
    pointer-events: none;
  }

  span {
    display: block;
    padding: 0.25em;
    border-radius: 50%;
    background: var(--picked);
    box-shadow: 0 0 0 0.12em var(--shade);
    color: #12602f;
  }

  .halo {
    top: -1.7em;
    left: calc(-0.63 * var(--width));
    width: calc(1.26 * var(--width));
    height: 1.8em;
    border: 0.25em solid #fff;
    border-radius: 50%;
    animation: breathe 1.3s ease-in-out var(--endless) alternate;
    background: rgb(255 255 255 / 0.55);
    box-shadow:
      0 0 0 0.16em var(--shade),
      0 0 1em 0.3em #fff;
  }

  @keyframes breathe {
    to {
      scale: 1.18;
    }
  }
</style>
