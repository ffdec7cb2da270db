<svelte:options namespace="svg" />

<!-- The flying machine, 200 x 120 around the origin. A part that it lacks is a pale outline. -->
<script lang="ts">
  import Cog from './Cog.svelte';
  import Part from './Part.svelte';
  import Place from '../../../../art/Place.svelte';
  import Shade from '../../../../art/Shade.svelte';
  import type { Spot } from '../../../../art/Place.svelte';

  const MOUNTS = {
    propeller: { x: 0, y: -38, size: 0.95 },
    engine: { x: -66, y: -3, size: 0.8, flip: true },
    solar_crystal: { x: -27, y: -4, size: 0.72 },
    navigation_deck: { x: 40, y: -6, size: 0.76 },
  };

  /** `fitting` is the part that drops into place. */
  let {
    parts = Object.keys(MOUNTS),
    fitting,
    ...spot
  }: Spot & { parts?: string[]; fitting?: string } = $props();
</script>

<Place {...spot}>
  <path d="M0-38 84 2M0-38-52 10" stroke="#5c3418" stroke-width=".8" />
  <path d="M-2-38h4l2 54h-8z" fill="#7c4824" />
  <path d="M5-20Q24-10 22 10H5z" fill="#fff4dc" stroke="#7c4824" />
  {#each Object.entries(MOUNTS) as [part, mount] (part)}
    {#if parts.includes(part)}
      <g class={{ fitted: part === fitting }}><Part {part} {...mount} /></g>
    {:else}
      <circle
        cx={mount.x}
        cy={mount.y}
        r="17"
        fill="#fff"
        fill-opacity=".6"
        stroke="#7c4824"
        stroke-dasharray="3 3"
      />
      <g opacity=".25"><Part {part} {...mount} size={0.58} /></g>
    {/if}
  {/each}
  <path
    d="M-70 26-98 20l6 14-6 12 40-6z"
    fill="#d84830"
    stroke="#54240c"
    stroke-width="1.4"
    stroke-linejoin="round"
  />
  <Shade
    d="M-84 10Q0 20 70 8l22-12q4 2 0 8C78 36 50 50 0 50-44 50-76 40-84 10"
    colours="#c47c3c #6c3418"
  />
  <path d="M-77 27Q0 38 78 24M-62 39Q0 47 60 38" fill="none" stroke="#44200c" opacity=".45" />
  <path
    d="M-84 11Q0 21 70 9L91-3"
    fill="none"
    stroke="#ffd468"
    stroke-width="4.5"
    stroke-linecap="round"
    stroke-linejoin="round"
  />
  <circle cx="92" cy="-5" r="4.5" fill="#ffd468" />
  {#each [24, 42, 60] as x (x)}
    <circle cx={x} cy={31 - x / 10} r="4.6" fill="#8ce4ec" stroke="#ffd468" stroke-width="2" />
  {/each}
  <path
    d="M2 28-58 36q8 4 6 12 11-1 13 8 10-4 17 3 4-9 14-7z"
    fill="#fff4dc"
    stroke="#7c4824"
    stroke-width="1.2"
    stroke-linejoin="round"
  />
  <path d="M2 28-52 48M2 28-39 56M2 28-22 59" stroke="#d84830" stroke-width="1.4" />
  <Cog x={2} y={29} size={0.42} colour="#ffd468" />
</Place>

<style>
  .fitted {
    animation: fit calc(2 * var(--beat)) var(--ease);
  }

  @keyframes fit {
    from {
      opacity: 0;
      translate: 0 -40px;
    }
  }
</style>
