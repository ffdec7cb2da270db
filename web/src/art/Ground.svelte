<svelte:options namespace="svg" />

<script lang="ts">
  import Shade from './Shade.svelte';

  /** `road` is the colour of a paved way up to the middle of the scene. */
  let { colours, road }: { colours: string; road?: string } = $props();
</script>

<Shade d="M0 73q25-5 50-3t50 2v28H0z" {colours} />
{#if road}
  <path d="M38 70h24l16 30H22z" fill={road} />
  <path
    d="M35 76h30M31 83h38M27 92h46M50 70v6M43 76l-2 7M57 76l2 7M50 83v9"
    stroke="#000"
    stroke-width=".7"
    opacity=".16"
  />
{/if}
