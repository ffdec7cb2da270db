<!-- A card's picture, 70 x 100, with a thin line round it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Frame from './Frame.svelte';

  const { children }: { children: Snippet } = $props();
</script>

<Frame width={70} bleed>
  {@render children()}
  <rect
    x="2.5"
    y="2.5"
    width="65"
    height="95"
    rx="4"
    fill="none"
    stroke="#fff6dc"
    stroke-width=".8"
    opacity=".65"
  />
</Frame>
