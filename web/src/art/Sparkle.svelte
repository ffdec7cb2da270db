<svelte:options namespace="svg" />

<script lang="ts">
  let { x, y, r = 4 }: { x: number; y: number; r?: number } = $props();
</script>

<path
  d="M0-1Q.12-.12 1 0 .12.12 0 1-.12.12-1 0-.12-.12 0-1"
  transform="translate({x} {y}) scale({r})"
  fill="#fffbe8"
/>
