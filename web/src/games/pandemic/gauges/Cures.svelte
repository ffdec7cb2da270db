<!-- Each disease: its flask, filled as far as the best hand goes, and the cubes left in its supply. -->
<script lang="ts">
  import Explained from '../../../components/Explained.svelte';
  import Cube from '../art/parts/Cube.svelte';
  import Flask from '../art/parts/Flask.svelte';
  import Piece from '../art/Piece.svelte';
  import Sign from '../art/Sign.svelte';
  import type { Pandemic } from '../scene';

  const { table, slim = false }: { table: Pandemic; slim?: boolean } = $props();

  /** An epidemic and one outbreak could empty a supply this low. */
  const SCARCE = 6;

  const { scene, t } = $derived(table);

  const colours = $derived(Object.keys(scene.supply));

  function bestHand(colour: string): { count: number; total: number } {
    const hands = Object.entries(scene.cards_to_cure).map(([seat, sizes]) => ({
      count: sizes[colour] - (scene.cards_short[seat][colour] ?? 0),
      total: sizes[colour],
    }));
    return (
      hands.sort((a, b) => a.total - a.count - (b.total - b.count))[0] ?? { count: 0, total: 1 }
    );
  }

  function stateOf(colour: string): string {
    if (scene.eradicated.includes(colour)) return 'eradicated';
    return scene.cured.includes(colour) ? 'cured' : 'sought';
  }
</script>

{#snippet cubes(colour: string, count: number)}
  <span class={['supply', { scarce: count <= SCARCE }]} aria-hidden="true">
    <Piece span={16}><Cube {colour} /></Piece>{count}
  </span>
{/snippet}

<ul class={{ folded: table.folded, slim }} style:--colours={colours.length}>
  {#each colours as colour (colour)}
    {const state = $derived(stateOf(colour))}
    {const best = $derived(bestHand(colour))}
    {const label = $derived(t(`cure-${state}`, { colour, ...best }))}
    {const count = $derived(scene.supply[colour])}
    {const supply = $derived(t('supply-about', { colour, count }))}
    <li>
      <div
        class="flask"
        {@attach table.pick(`cure:${colour}`, slim ? `${label} ${supply}` : label, () =>
          slim ? supply : label,
        )}
      >
        <Piece span={64}>
          <Flask {colour} level={state === 'sought' ? (0.8 * best.count) / best.total : 1} />
        </Piece>
        {#if colour === scene.strain}<span class="strain">
            <Sign name="burst" size={13} />
          </span>{/if}
        <span class={['mark', state]} aria-hidden="true">
          {#if state === 'sought'}
            {best.count}/{best.total}
          {:else}
            <Sign name="tick" size={13} />
            {#if state === 'eradicated'}<Sign name="tick" size={13} />{/if}
          {/if}
        </span>
      </div>
      {#if slim}
        {@render cubes(colour, count)}
      {:else}
        <Explained {table} text={supply}>{@render cubes(colour, count)}</Explained>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(var(--colours), minmax(0, 1fr));
    gap: var(--space-1);
  }

  li {
    display: grid;
    gap: 6px;
  }

  .flask {
    position: relative;
    height: 56px;
    border-radius: var(--radius-s);
  }

  .folded .flask {
    height: var(--target);
  }

  .flask:global([data-lit]),
  .flask:global([data-picked]) {
    background: var(--lit);
    box-shadow: 0 0 0 2px var(--lit-deep);
  }

  .mark {
    position: absolute;
    inset: 0 -2px auto auto;
    display: flex;
    padding: 2px 3px;
    border-radius: 8px;
    background: #1a7048;
    color: #fff;
    font: 800 0.6875rem / 1 var(--font-text);
  }

  .strain {
    position: absolute;
    inset: auto auto 0 0;
    padding: 1px;
    border-radius: 50%;
    background: #b02e42;
    color: #fff;
  }

  .sought {
    background: var(--paper-sunk);
    color: var(--ink);
  }

  .supply {
    display: grid;
    grid-template: 17px / 17px auto;
    gap: 3px;
    justify-content: center;
    border-radius: 6px;
    font: 800 var(--text-s) / 18px var(--font-text);
  }

  .scarce {
    background: var(--alarm);
    color: #fff;
  }

  /* In a phone's strip, the flask and its supply are one thing to touch. */
  .slim {
    grid-template-columns: repeat(var(--colours), var(--target));
    gap: 0;
  }

  .slim li {
    position: relative;
  }

  .slim .flask {
    height: var(--target);
    padding: 0 14px 14px 0;
  }

  .slim .mark {
    inset: 0 0 auto auto;
    flex-direction: column;
    padding: 1px;
    font-size: 0.625rem;
  }

  .slim .sought {
    top: 9px;
    background: none;
  }

  .slim .flask:global(:is([data-lit], [data-picked])) .sought,
  .slim .flask:global(:is([data-lit], [data-picked])) + .supply:not(.scarce) {
    color: var(--on-lit);
  }

  .slim .supply {
    position: absolute;
    inset: auto 2px 0;
    grid-template: 14px / 14px auto;
    gap: 2px;
    line-height: 15px;
    pointer-events: none;
  }
</style>
