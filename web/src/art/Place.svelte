<svelte:options namespace="svg" />

<script lang="ts" module>
  export interface Spot {
    x: number;
    y: number;
    size?: number;
    turn?: number;
    flip?: boolean;
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';

  let { x, y, size = 1, turn = 0, flip = false, children }: Spot & { children: Snippet } = $props();
</script>

<g transform="translate({x} {y}) rotate({turn}) scale({flip ? -size : size} {size})">
  {@render children()}
</g>
