<script lang="ts">
  import type { Snippet } from 'svelte';

  /** `bleed` crops the picture to cover its parent; otherwise all of it fits inside. */
  let {
    width = 100,
    height = 100,
    bleed = false,
    children,
  }: { width?: number; height?: number; bleed?: boolean; children: Snippet } = $props();
</script>

<!-- Only the frame takes taps, so that hit-testing skips the hundreds of shapes inside. -->
<svg
  viewBox="0 0 {width} {height}"
  width="100%"
  height="100%"
  preserveAspectRatio="xMidYMid {bleed ? 'slice' : 'meet'}"
  display="block"
  aria-hidden="true"
>
  <rect {width} {height} fill="transparent" />
  <g pointer-events="none">{@render children()}</g>
</svg>
