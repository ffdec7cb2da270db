<!-- The hole in the desert, seen from above. It turns faster as the storm picks up. -->
<script lang="ts">
  import Frame from '../../../art/Frame.svelte';
  import Glow from '../../../art/Glow.svelte';
  import Place from '../../../art/Place.svelte';
  import type { Desert } from '../scene';
  import { at } from './grid';

  const { table }: { table: Desert } = $props();

  const cell = $derived(table.scene.storm);
  const label = $derived(table.t('storm-label', { cell }));
</script>

<div
  class="storm"
  style:translate={at(cell)}
  style:--period="{16 / Math.max(2, table.scene.storm_level)}s"
  {@attach table.pick(`tile:${cell}`, label, () => table.t('storm-eye'))}
>
  {#each ['outer', 'inner'] as ring (ring)}
    <div class={ring}>
      <Frame>
        <Glow x={50} y={50} r={50} colour={ring === 'outer' ? '#f8c880' : '#1c0808'} opacity={1} />
        {#each { length: 7 }, arm (arm)}
          <Place x={50} y={50} turn={(arm * 360) / 7}>
            <path d="M2-7C26-22 50 2 31 37 32 8 20-6 2-7" fill={arm % 2 ? '#e8a458' : '#ffe4b0'} />
            <path
              d="M42-8q5 10 3 20M44 20h0M37-17h0"
              fill="none"
              stroke="#ffe4b0"
              stroke-width="1.3"
              stroke-linecap="round"
            />
          </Place>
        {/each}
      </Frame>
    </div>
  {/each}
</div>

<style>
  .storm {
    position: absolute;
    width: 10em;
    height: 10em;
    border-radius: 50%;
    background: radial-gradient(closest-side, #1c0808 15%, #a85c2c 60%, #d8944c 88%, transparent);
    transition: translate var(--beat) ease-in-out;
  }

  .storm div {
    position: absolute;
    inset: -0.3em;
    animation: turn var(--period) linear var(--endless);
    pointer-events: none;
  }

  .storm .inner {
    inset: 2.1em;
    animation-duration: calc(var(--period) / 2);
  }

  @keyframes turn {
    to {
      rotate: -1turn;
    }
  }
</style>
