<!--
  What touching a lit tile would do. A tile at hand gets a ring and a sign for each verb; a far one
  gets only its cost, so that the board isn't a wall of light.
-->
<script lang="ts">
  import type { Picker } from '../../../shell/game';
  import Glyph, { type GlyphName } from '../../../art/Glyph.svelte';

  const { picker, id }: { picker: Picker; id: string } = $props();

  const SIGNS: Record<string, GlyphName> = {
    move: 'steps',
    navigate: 'steps',
    swim: 'waves',
    shore_up: 'shovel',
    sandbags: 'shovel',
    lift: 'land',
    fly: 'wing',
  };

  const verbs = $derived(picker.verbs(id));
  const near = $derived(
    verbs.filter((verb) => verb in SIGNS && (verb !== 'fly' || picker.picked.length > 0)),
  );
  // A flight may land anywhere, so its signs are enough.
  const ring = $derived(near.some((verb) => verb !== 'lift' && verb !== 'fly'));
</script>

<div class={['target', { ring }]} aria-hidden="true">
  {#each new Set(near.map((verb) => SIGNS[verb])) as name (name)}
    <span class="sign {name}"><Glyph {name} /></span>
  {:else}
    <span class="far">
      {#if verbs.includes('walk')}
        <Glyph name="steps" />{#if !verbs.includes('fly')}<b data-cost={picker.cost(id)}></b>{/if}
      {/if}
      {#if verbs.includes('fly')}<Glyph name="wing" />{/if}
    </span>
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

  .ring {
    box-shadow:
      inset 0 0 0 0.16em var(--lit),
      0 0 0 0.24em var(--lit),
      0 0 0 0.38em #7a4c04,
      0 0 1em 0.3em rgb(255 200 60 / 0.8);
  }

  .sign {
    display: grid;
    place-items: center;
    width: 2.7em;
    height: 2.7em;
    border: 0.13em solid #7a4c04;
    border-radius: 50%;
    background: var(--lit);
    box-shadow: 0 0.15em 0.3em rgb(0 0 0 / 0.4);
    color: var(--on-lit);
    translate: 0.3em -0.3em;
    --glyph: 1.8em;
  }

  .shovel {
    border-radius: 0.6em;
    background: #fff6df;
  }

  .far {
    display: flex;
    gap: 0.1em;
    align-items: center;
    height: 1.7em;
    margin: 0.35em;
    padding: 0 0.35em;
    border-radius: 1em;
    background: rgb(14 34 44 / 0.74);
    color: var(--lit);
    --glyph: 1.1em;
  }

  /* A sign, not part of the tile's name, which says the cost in words. */
  b::before {
    content: attr(data-cost);
  }

  b {
    font-size: 1.15em;
    font-weight: 900;
    line-height: 1;
  }
</style>
