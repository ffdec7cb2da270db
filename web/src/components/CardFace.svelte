<!-- A card's picture with its name across the foot. A small card has room only for `short`. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { name, short, children }: { name: string; short?: string; children: Snippet } = $props();
</script>

<span class="face" aria-hidden="true">
  {@render children()}
  <span class="name">{name}</span>
  {#if short}<span class="name short">{short}</span>{/if}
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
    padding: 3cqw 3cqw 4cqw;
    border-radius: 2cqw 2cqw 7cqw 7cqw;
    background: #fff8e8;
    color: #2b2416;
    font: 700 clamp(10px, 12cqw, 18px) / 1.05 var(--font-title);
    text-align: center;
  }

  .short {
    display: none;
    inset: auto 0 0;
    padding: 3cqw 0;
    border-radius: 0;
    font: 800 clamp(9px, 21cqw, 12px) / 1.1 var(--font-text);
    letter-spacing: -0.02em;
    white-space: nowrap;
  }

  @container (width < 70px) {
    .name {
      display: none;
    }

    .short {
      display: grid;
      justify-content: center;
    }
  }
</style>
