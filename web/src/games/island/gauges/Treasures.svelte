<!-- The four treasures, each with how close the best hand is to capturing it. -->
<script lang="ts">
  import Pips from '../../../components/Pips.svelte';
  import { TREASURE_COLOURS } from '../art/palette';
  import TreasureArt from '../art/TreasureArt.svelte';
  import Glyph from '../../../art/Glyph.svelte';
  import type { Island } from '../scene';

  const { table, slim = false }: { table: Island; slim?: boolean } = $props();

  const folded = $derived(slim || table.folded);

  function mostHeld(treasure: string): number {
    const hands = Object.values(table.scene.hands);
    return Math.max(0, ...hands.map((hand) => hand.filter((card) => card === treasure).length));
  }
</script>

<ul class={{ folded, slim }}>
  {#each Object.keys(table.components.treasures) as treasure (treasure)}
    {const taken = $derived(table.scene.captured.includes(treasure))}
    {const count = $derived(mostHeld(treasure))}
    {const total = $derived(table.scene.rules.cards_to_capture)}
    {const label = $derived(table.t(taken ? 'treasure-taken' : 'treasure-sought', { treasure }))}
    {const about = () => (taken ? label : table.t('treasure-about', { treasure, count, total }))}
    <li class={{ taken }} style:--colour={TREASURE_COLOURS[treasure]}>
      <div
        class={['niche', { distant: !taken && !table.picker.lit.has(`treasure:${treasure}`) }]}
        {@attach table.pick(`treasure:${treasure}`, label, about)}
      >
        <TreasureArt {treasure} />
      </div>
      <div class="progress">
        {#if taken}
          <span class="tick"><Glyph name="check" /></span>
        {:else}
          <Pips
            {count}
            {total}
            label={table.t('treasure-progress', { count, total })}
            colour="var(--colour)"
            size={folded ? 7 : 10}
          />
        {/if}
      </div>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    justify-content: space-between;
  }

  li {
    position: relative;
    display: grid;
    gap: 5px;
    justify-items: center;
  }

  .niche {
    display: grid;
    grid-template: 100% / 100%;
    width: 58px;
    height: 66px;
    padding: 4px;
    border-radius: 29px 29px 10px 10px;
    background: color-mix(in srgb, var(--colour) 14%, var(--paper-sunk));
    box-shadow: inset 0 2px 5px rgb(0 0 0 / 0.22);
  }

  .niche > :global(svg) {
    transition: filter var(--beat);
  }

  .distant > :global(svg) {
    filter: saturate(0.7) opacity(0.72);
  }

  .taken .niche {
    background: radial-gradient(#fffbe8 25%, color-mix(in srgb, var(--colour) 65%, #fff));
    box-shadow:
      inset 0 0 0 2px var(--colour),
      0 0 10px color-mix(in srgb, var(--colour) 60%, transparent);
  }

  .niche:global([data-lit]) {
    background: radial-gradient(#fff, var(--lit));
    box-shadow:
      0 0 0 2px var(--lit-deep),
      0 0 14px 3px var(--lit);
  }

  .progress {
    display: flex;
    align-items: end;
    height: 10px;
    pointer-events: none;
  }

  .tick {
    padding: 4px;
    border-radius: 50%;
    background: #1a7048;
    box-shadow: 0 0 0 2px var(--paper);
    color: #fff;
    --glyph: 13px;
  }

  .folded li {
    gap: 0;
  }

  .folded .niche {
    width: 52px;
    height: 44px;
    padding: 1px;
    border-radius: 14px 14px 8px 8px;
  }

  .folded .progress {
    height: 5px;
  }

  .slim .niche {
    width: var(--target);
    padding: 2px 2px 8px;
  }

  .slim .distant {
    background: none;
    box-shadow: none;
  }

  .slim .progress {
    position: absolute;
    bottom: 0;
  }

  .slim .tick {
    padding: 2px;
  }
</style>
