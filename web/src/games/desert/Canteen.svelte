<!-- A player's water. Touching it starts a gift. It is as wide as `--canteen`. -->
<script lang="ts">
  import Flask from './art/parts/Flask.svelte';
  import Frame from '../../art/Frame.svelte';
  import Glyph from '../../art/Glyph.svelte';
  import Place from '../../art/Place.svelte';
  import type { Desert } from './scene';
  import Print from '../../components/Print.svelte';

  const { table, seat }: { table: Desert; seat: string } = $props();

  const water = $derived(table.scene.water[seat] ?? 0);
  const capacity = $derived(table.scene.canteens[seat]);
  const parched = $derived(table.scene.parched.includes(seat));
  const sheltered = $derived(table.scene.sheltered.includes(seat));
  const label = $derived(
    [
      table.t('canteen-label', { seat, water, capacity }),
      ...(parched ? [table.t('canteen-parched')] : []),
      ...(sheltered ? [table.t('canteen-sheltered')] : []),
    ].join(' '),
  );
  const about = () => `${label} ${table.t('canteen-about')}`;
</script>

<div class="canteen" {@attach table.pick(`canteen:${seat}`, label, about)}>
  <Frame width={52} height={62}>
    <Place x={26} y={36}><Flask level={water / capacity} /></Place>
  </Frame>
  <span class="water"><b><Print text={water} /></b><Print text="/{capacity}" /></span>
  {#if parched || sheltered}
    <span class={['state', { parched }]}><Glyph name={parched ? 'skull' : 'shade'} /></span>
  {/if}
</div>

<style>
  .canteen {
    position: relative;
    display: grid;
    grid-template: 100% / 100%;
    width: 1em;
    height: var(--canteen-height, 1.15em);
    border-radius: 0.25em;
    font-size: var(--canteen, 52px);
  }

  .canteen:global([data-lit]) {
    background: color-mix(in srgb, var(--lit) 45%, transparent);
    box-shadow: inset 0 0 0 2px var(--lit-deep);
  }

  .canteen:global([data-picked]) {
    background: var(--picked);
    box-shadow: 0 0 0 3px var(--ink);
  }

  .water {
    position: absolute;
    inset: 38% 0 auto;
    color: #fff;
    font-size: 0.24em;
    font-weight: 800;
    line-height: 1;
    text-align: center;
    text-shadow: 0 1px 2px #08284c;
  }

  b {
    font-size: 1.8em;
    font-weight: 900;
  }

  .state {
    position: absolute;
    inset: 0 -2px auto auto;
    padding: 3px;
    border-radius: 50%;
    background: #1a7048;
    box-shadow: 0 0 0 1.5px #fff;
    color: #fff;
    --glyph: 0.26em;
  }

  .parched {
    background: #d22f20;
  }
</style>
