<!-- In the middle of an overlay, over the darkened board. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div>{@render children()}</div>

<style>
  div {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    background: radial-gradient(closest-side, var(--shade) 35%, transparent);
  }
</style>
