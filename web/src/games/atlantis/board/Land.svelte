<svelte:options namespace="svg" />

<script lang="ts">
  import type { TransitionConfig } from 'svelte/transition';
  import Place from '../../../art/Place.svelte';
  import { HEIGHT, HEX } from '../art/hex';
  import Tile from '../art/Tile.svelte';
  import type { Atlantis, Terrain } from '../scene';
  import { centre } from './chart';

  const { table }: { table: Atlantis } = $props();

  const sunk = $derived(table.scene.sunk);
  const hexes = $derived(
    table.components.cells.filter(({ id, terrain }) => terrain !== 'sea' && !sunk.includes(id)),
  );

  const sink: (tile: Element) => TransitionConfig = () => ({
    duration: 2 * table.beat,
    css: (t: number, u: number) =>
      `opacity: ${t}; transform: translateY(${18 * u}px) scale(${1 - u / 4})`,
  });
</script>

<g fill="none" stroke="#eafffc" stroke-linejoin="round">
  {#each hexes as hex (hex.id)}
    <Place {...centre(hex)}>
      <path d={HEX} stroke-width="26" stroke-opacity=".2" />
      <path d={HEX} stroke-width="10" stroke-opacity=".85" />
    </Place>
  {/each}
</g>
{#each hexes as hex (hex.id)}
  <Place {...centre(hex)}>
    <g class={{ sinking: hex.id === table.scene.sinking }} out:sink>
      <Tile terrain={hex.terrain as Terrain} flip={(hex.q + hex.r) % 2 === 0} />
      {#if !table.compact}
        <text y={33 - HEIGHT[hex.terrain]}>{hex.id}</text>
      {/if}
    </g>
  </Place>
{/each}

<style>
  text {
    fill: #14213a;
    fill-opacity: 0.5;
    font-size: 10px;
    font-weight: 700;
    text-anchor: middle;
  }

  .sinking {
    animation: quake calc(var(--beat) / 3) 4;
  }

  @keyframes quake {
    25% {
      translate: -3px 1px;
    }

    75% {
      translate: 3px -1px;
    }
  }
</style>
