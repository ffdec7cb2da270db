<svelte:options namespace="svg" />

<script lang="ts">
  import Shade from './Shade.svelte';

  /** The gradient ends near the horizon, so that its last colour isn't lost behind the ground. */
  let {
    colours,
    width = 100,
    height = 80,
  }: { colours: string; width?: number; height?: number } = $props();
</script>

<Shade d="M0 0H{width}V{height}H0z" {colours} />
