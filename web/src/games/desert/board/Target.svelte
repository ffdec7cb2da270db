<!--
  What touching a lit tile would do. A tile at hand gets a ring and a sign for each verb; a far one
  gets only its cost, so that the board isn't a wall of light.
-->
<script lang="ts">
  import Glyph, { type GlyphName } from '../../../art/Glyph.svelte';
  import type { Desert } from '../scene';
  import Print from '../Print.svelte';

  const { table, id }: { table: Desert; id: string } = $props();

  const SIGNS: Record<string, GlyphName> = {
    move: 'steps',
    navigate: 'steps',
    dig: 'shovel',
    excavate: 'lens',
    dune_blaster: 'blast',
    jet_pack: 'rocket',
    terrascope: 'eye',
  };

  // A Navigator's step and her whole path share a verb, so tell them apart by the moves on offer.
  const path = $derived([...table.picker.picked, id].join());
  const near = $derived(
    new Set(
      table.picker
        .verbs(id)
        .filter((verb) =>
          table.view.moves.some((move) => move.verb === verb && move.picks.join() === path),
        ),
    ),
  );
  // These two reach nearly everywhere, so their signs are enough.
  const ring = $derived(near.size > 0 && !near.has('jet_pack') && !near.has('terrascope'));
</script>

<div class={['target', { ring }]} aria-hidden="true">
  {#each near as verb (verb)}
    <span class="sign {SIGNS[verb]}"><Glyph name={SIGNS[verb]} /></span>
  {:else}
    <span class="far"><Glyph name="steps" /><b><Print text={table.picker.cost(id)} /></b></span>
  {/each}
</div>

<style>
  .target {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    gap: 0.2em;
    align-items: end;
    border-radius: inherit;
    pointer-events: none;
  }

  /* Gold alone would be lost on the dunes. */
  .ring {
    box-shadow:
      inset 0 0 0 0.2em var(--lit),
      inset 0 0 0 0.32em #44200c,
      0 0 0 0.22em #fff6c8,
      0 0 0.9em 0.3em var(--lit);
  }

  .sign {
    display: grid;
    place-items: center;
    width: 2.7em;
    height: 2.7em;
    border: 0.15em solid #44200c;
    border-radius: 50%;
    background: var(--lit);
    box-shadow: 0 0.15em 0.3em rgb(0 0 0 / 0.4);
    color: var(--on-lit);
    translate: 0.2em -0.2em;
    --glyph: 1.75em;
  }

  .shovel,
  .lens {
    border-radius: 0.6em;
    background: #fff6df;
  }

  .far {
    display: flex;
    gap: 0.1em;
    align-items: center;
    height: 1.8em;
    margin: 0.35em;
    padding: 0 0.4em;
    border-radius: 1em;
    background: rgb(52 24 10 / 0.85);
    color: var(--lit);
    --glyph: 1.15em;
  }

  b {
    font-size: 1.25em;
    font-weight: 900;
    line-height: 1;
  }
</style>
