<!-- Each clue draws its row or its column, out to a picture of its part on the board's rim. -->
<script lang="ts">
  import PartArt from '../art/PartArt.svelte';
  import { PART_COLOURS } from '../art/palette';
  import type { Desert } from '../scene';
  import { aside, leftOf, topOf } from './grid';

  const { table }: { table: Desert } = $props();

  const lines = $derived.by(() => {
    const { clues } = table.scene;
    const parts = Object.keys(clues);
    return (['row', 'column'] as const).flatMap((axis) =>
      parts.flatMap((part) => {
        const line = clues[part][axis];
        if (!line) return [];
        const shift =
          2.4 *
          aside(
            part,
            parts.filter((other) => clues[other][axis] === line),
          );
        const translate =
          axis === 'row' ? `0 ${topOf(line) + 4 + shift}em` : `${leftOf(line) + 5 + shift}em 0`;
        return [{ part, axis, translate }];
      }),
    );
  });
</script>

{#each lines as { part, axis, translate } (part + axis)}
  <div class={axis} style:translate style:--colour={PART_COLOURS[part]}>
    <span><PartArt {part} /></span>
  </div>
{/each}

<style>
  div {
    position: absolute;
    animation: draw calc(2 * var(--beat)) var(--ease);
    background: repeating-linear-gradient(var(--along), var(--colour) 0 1.1em, #fff6df 0 1.6em);
    box-shadow: 0 0 0 0.08em #fff6df;
    pointer-events: none;
    transition: translate var(--beat) ease-in-out;
  }

  .row {
    width: 50em;
    height: 0.3em;
    margin-top: -0.15em;
    --along: 90deg;
  }

  .column {
    width: 0.3em;
    height: 50em;
    margin-left: -0.15em;
    --along: 0deg;
  }

  span {
    position: absolute;
    display: grid;
    grid-template: 100% / 100%;
    width: 3em;
    height: 3em;
    border: 0.22em solid var(--colour);
    border-radius: 50%;
    background: #fff6df;
  }

  .row span {
    inset: -1.35em -2.2em auto auto;
  }

  .column span {
    inset: auto auto -2.2em -1.35em;
  }

  @keyframes draw {
    from {
      opacity: 0;
    }
  }
</style>
