<svelte:options namespace="svg" />

<script lang="ts">
  import Shade from './Shade.svelte';

  /** A band of sea. With `seconds` it drifts by one wavelength in that time, which loops unseen. */
  let {
    y,
    colours,
    shift = 0,
    seconds,
  }: { y: number; colours: string; shift?: number; seconds?: number } = $props();
  const crest = $derived(`M${-shift} ${y}${'q30 2 46-9 10 11 34 9'.repeat(10)}`);
</script>

<g class={{ drift: seconds }} style:animation-duration="{seconds ?? 0}s">
  <Shade d="{crest}v90H{-shift}z" {colours} />
  <path
    d={crest}
    fill="none"
    stroke="#eafffc"
    stroke-width="1.6"
    opacity=".6"
    stroke-linejoin="round"
  />
</g>

<style>
  @media (prefers-reduced-motion: no-preference) {
    .drift {
      animation: drift linear var(--endless);
    }
  }
  @keyframes drift {
    to {
      transform: translateX(-80px);
    }
  }
</style>
