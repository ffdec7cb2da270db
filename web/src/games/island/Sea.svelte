<!-- The open sea behind the table. It darkens as the water rises. -->
<script lang="ts">
  import type { Island } from './scene';

  const { table }: { table: Island } = $props();
  const id = $props.id();

  const SWELLS = [
    {
      size: 310,
      crests: [
        [20, 40],
        [190, 110],
        [80, 215],
        [235, 275],
      ],
    },
    {
      size: 430,
      crests: [
        [130, 20],
        [340, 160],
        [30, 170],
        [210, 320],
        [60, 390],
      ],
    },
  ];
  const gloom = $derived((table.scene.water - 1) / table.components.flood_track.length);
</script>

<div class="sea" aria-hidden="true">
  <div class="gloom" style:opacity={gloom}></div>
  {#each SWELLS as { size, crests } (size)}
    <svg style:--period="{size / 45}s">
      <pattern id="{id}-{size}" width={size} height={size} patternUnits="userSpaceOnUse">
        {#each crests as [x, y] (y)}
          <path d="M{x} {y}q9 8 18 0q9 8 18 0q9 8 18 0m-14 12q9 8 18 0q9 8 18 0" />
        {/each}
      </pattern>
      <rect width="100%" height="100%" fill="url(#{id}-{size})" />
    </svg>
  {/each}
</div>

<style>
  .sea,
  .gloom {
    position: absolute;
    inset: 0;
    overflow: hidden;
  }

  .sea {
    background: radial-gradient(
      ellipse 70% 85% at 50% 52%,
      light-dark(#3fd0cb, #0f7482),
      light-dark(#1aa9bd, #0a4c64) 55%,
      light-dark(#0c7ba3, #062a42)
    );
  }

  .gloom {
    background: radial-gradient(rgb(8 50 100 / 0.3), rgb(6 22 60 / 0.75));
    transition: opacity calc(4 * var(--beat));
  }

  svg {
    position: absolute;
    left: -40px;
    width: calc(100% + 80px);
    height: 100%;
    animation: swell var(--period) ease-in-out var(--endless) alternate;
    opacity: 0.2;
  }

  svg:last-child {
    animation-direction: alternate-reverse;
  }

  path {
    fill: none;
    stroke: light-dark(#fff, #8fdbe6);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2.2;
  }

  @keyframes swell {
    from {
      opacity: 0.08;
      translate: -26px 0;
    }

    to {
      opacity: 0.32;
      translate: 26px 5px;
    }
  }
</style>
