<!-- A card's picture with its name across the foot. The name is dropped where it can't be read. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { name, children }: { name: string; children: Snippet } = $props();
</script>

<span class="face" aria-hidden="true">
  {@render children()}
  <span class="name">{name}</span>
</span>

<style>
  .face {
    position: relative;
    display: grid;
    grid-template: 100% / 100%;
    width: 100%;
    aspect-ratio: 7 / 10;
    overflow: hidden;
    border-radius: 10% / 7%;
    container-type: size;
  }

  .name {
    position: absolute;
    inset: auto 4cqw 4cqw;
    display: grid;
    place-items: center;
    min-height: 27cqw;
    padding: 1cqw 2cqw;
    border-radius: 2cqw 2cqw 7cqw 7cqw;
    background: #fff8e8;
    color: #2b2416;
    font: 700 clamp(10px, 12cqw, 18px) / 1 var(--font-title);
    text-align: center;
  }

  @container (width < 64px) {
    .name {
      display: none;
    }
  }
</style>
