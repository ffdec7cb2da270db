<svelte:options namespace="svg" />

<!-- Draws the eye to the cell where something has just happened. -->
<script lang="ts">
  import Place from '../../../art/Place.svelte';
  import type { Frame } from '../../../components/game';
  import Sign from '../art/Sign.svelte';
  import type { Point } from './chart';

  const { frame, chart }: { frame: Frame | null; chart: Record<string, Point> } = $props();

  const RINGS: Partial<Record<string, string>> = {
    sank: '#ffffff',
    went_overboard: '#ffffff',
    symbol_shown: '#ffffff',
    capsized: '#ff8a3c',
    swimmer_lost: '#ff4438',
    crew_lost: '#ff4438',
    boat_lost: '#ff4438',
    protected: '#8cffd0',
  };
</script>

{#key frame}
  {#if frame && RINGS[frame.code]}
    <Place {...chart[String(frame.args.cell)]}>
      {#if frame.args.symbol === 'whirlpool'}
        <g class="whirl"><Sign symbol="whirlpool" /></g>
      {:else}
        <g class="rings" stroke={RINGS[frame.code]}><circle r="50" /><circle r="34" /></g>
      {/if}
    </Place>
  {/if}
{/key}

<style>
  .rings {
    animation: spread calc(2 * var(--beat)) ease-out;
    opacity: 0;
    fill: none;
    stroke-width: 5;
  }

  .whirl {
    animation: whirl calc(3.5 * var(--beat)) ease-in-out;
  }

  @keyframes spread {
    from {
      opacity: 1;
      scale: 0.3;
    }
  }

  @keyframes whirl {
    from {
      rotate: 720deg;
    }

    50% {
      opacity: 0.8;
      scale: 3.6;
    }
  }
</style>
