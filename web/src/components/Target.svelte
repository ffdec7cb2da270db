<!--
  What touching a lit tile would do. A tile at hand gets a ring and a sign for each verb; a far one
  gets only its cost, so that the board isn't a wall of light.
-->
<script lang="ts">
  import Glyph, { type GlyphName } from '../art/Glyph.svelte';
  import Print from './Print.svelte';

  interface Props {
    near: GlyphName[];
    ring: boolean;
    /** The ways to get there, if nothing is at hand. */
    far: GlyphName[];
    cost?: number;
  }

  const { near, ring, far, cost }: Props = $props();
</script>

<div class={['target', { ring }]} aria-hidden="true">
  {#each new Set(near) as name (name)}
    <span class="sign {name}" data-label><Glyph {name} /></span>
  {:else}
    <span class="far" data-label>
      {#each far as name (name)}<Glyph {name} />{/each}
      {#if cost !== undefined}<b><Print text={cost} /></b>{/if}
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

  /* Gold alone would be lost on sand. */
  .ring {
    box-shadow:
      inset 0 0 0 0.18em var(--lit),
      inset 0 0 0 0.3em #5c3408,
      0 0 0 0.24em var(--lit),
      0 0 0 0.36em #5c3408,
      0 0 1em 0.3em var(--lit);
  }

  .sign {
    display: grid;
    place-items: center;
    width: 2.7em;
    height: 2.7em;
    border: 0.13em solid #5c3408;
    border-radius: 50%;
    background: var(--lit);
    box-shadow: 0 0.15em 0.3em rgb(0 0 0 / 0.4);
    color: var(--on-lit);
    translate: 0.3em -0.3em;
    --glyph: 1.8em;
  }

  /* Work on a tile must not look like a way there. */
  .shovel,
  .lens {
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
    background: var(--shade);
    color: var(--lit);
    --glyph: 1.1em;
  }

  b {
    font-size: 1.2em;
    font-weight: 900;
    line-height: 1;
  }
</style>
