<!-- The parts that lie in the desert, and the finished machine waiting on the launch pad. -->
<script lang="ts">
  import MachineArt from '../art/MachineArt.svelte';
  import PartArt from '../art/PartArt.svelte';
  import { PART_COLOURS } from '../art/palette';
  import { partStatus, type Desert } from '../scene';
  import { at } from './grid';
  import { standOn } from './stands';

  const { table }: { table: Desert } = $props();

  const { faces, excavated, taken, outcome } = $derived(table.scene);
  const pad = $derived(excavated.find((cell) => faces[cell] === 'launch_pad'));
</script>

{#if pad && taken.length === table.components.parts.length}
  <div
    class={['machine', { leaving: outcome === 'escaped' }]}
    style:translate={at(pad, -0.5, -0.5)}
  >
    <MachineArt />
  </div>
{/if}

{#each Object.entries(table.scene.parts) as [part, cell] (part)}
  {const status = $derived(partStatus(table, part))}
  {const { x, y, width } = $derived(standOn(table.scene, cell, part))}
  <div
    class="find"
    style:translate={at(cell, x - width / 2, y - 1.25 * width)}
    style:--width="{width}em"
    data-at="tile:{cell}"
    data-piece
    style:--colour={PART_COLOURS[part]}
    {@attach table.pick(`part:${part}`, status)}
  >
    <PartArt {part} />
  </div>
{/each}

<style>
  .machine {
    position: absolute;
    width: 11em;
    height: 7em;
    pointer-events: none;
    transition:
      translate var(--beat) ease-in-out,
      scale calc(3 * var(--beat));
  }

  .leaving {
    z-index: 3;
    scale: 2;
  }

  .find {
    position: absolute;
    z-index: 2;
    display: grid;
    grid-template: 100% / 100%;
    width: var(--width);
    height: var(--width);
    padding: 0.15em;
    border: 0.25em solid var(--colour);
    border-radius: 50%;
    animation: appear calc(2 * var(--beat)) var(--ease);
    background: #fff6df;
    box-shadow:
      0 0 0 0.14em #fff,
      0 0.3em 0.6em rgb(0 0 0 / 0.5);
    /* Until it can be taken, a touch falls through to its tile. */
    pointer-events: none;
    transition: translate var(--beat) ease-in-out;
  }

  .find:global([data-lit]) {
    z-index: 3;
    background: radial-gradient(#fff, var(--lit));
    box-shadow:
      0 0 0 0.3em var(--lit),
      0 0 0 0.45em #44200c,
      0 0 1.6em 0.9em var(--lit);
    pointer-events: auto;
  }

  @keyframes appear {
    from {
      opacity: 0;
      transform: scale(3);
    }
  }
</style>
