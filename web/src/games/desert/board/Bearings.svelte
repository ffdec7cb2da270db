<!-- Each clue draws its row or its column, out to a picture of its part on the board's rim. -->
<script lang="ts">
  import { aside } from '../../../components/team';
  import PartArt from '../art/PartArt.svelte';
  import { PART_COLOURS } from '../art/palette';
  import type { Desert } from '../scene';
  import { leftOf, topOf } from './grid';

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
    pointer-events: none;
    transition: translate var(--beat) ease-in-out;
  }

  div::before {
    position: absolute;
    inset: 0;
    border: 0.08em solid #fff6df;
    background: repeating-linear-gradient(var(--along), var(--colour) 0 1.1em, #fff6df 0 1.6em);
    content: '';
  }

  /* It passes under each tile's name. */
  .column::before {
    mask: repeating-linear-gradient(#000 0 7.4em, transparent 0 9.2em, #000 0 10em);
  }

  .row {
    width: 50em;
    height: max(0.5em, 5px);
    margin-top: -0.25em;
    --along: 90deg;
  }

  .column {
    width: max(0.5em, 5px);
    height: 50em;
    margin-left: -0.25em;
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
    inset: -1.25em -2.2em auto auto;
  }

  .column span {
    inset: auto auto -2.2em -1.25em;
  }

  @keyframes draw {
    from {
      opacity: 0;
    }
  }
</style>
