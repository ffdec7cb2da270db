<!-- A hand of cards, each a pick target, with an outline for each place left under the limit. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { flip } from 'svelte/animate';
  import type { Attachment } from 'svelte/attachments';
  import { fly } from 'svelte/transition';
  import Icon from './ui/Icon.svelte';
  import { ranked } from './ranked';

  interface Props {
    cards: readonly string[];
    limit: number;
    /** Cards to a row. Without it they share one row, however many they are. */
    columns?: number;
    beat: number;
    target(card: string): Attachment<Element>;
    face: Snippet<[string]>;
    /** Takes a last place in the row. */
    extra?: Snippet;
  }

  const { cards, limit, columns, beat, target, face, extra }: Props = $props();

  // Every event brings a new list. As text, the same hand isn't measured for a shuffle again.
  const listed = $derived(JSON.stringify(cards));
  const held = $derived(ranked(JSON.parse(listed)));
</script>

<div class="hand" style:--columns={columns ?? Math.max(limit, cards.length)}>
  {#each held as { card, key } (key)}
    <div animate:flip={{ duration: beat }} in:fly={{ x: 60, y: -20, duration: beat }}>
      <div class="card" {@attach target(card)}>
        {@render face(card)}<span class="bin"><Icon name="bin" size={14} /></span>
      </div>
    </div>
  {/each}
  {#each { length: Math.max(0, limit - cards.length) }, index (index)}
    <div class="place"></div>
  {/each}
  {@render extra?.()}
</div>

<style>
  .hand {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, var(--card-width, 76px)));
    gap: var(--card-gap, 6px);
    justify-content: center;
    padding-top: 3px;
    /* Its own layer, or each card played would have the mat and its shadow painted again. */
    will-change: transform;
  }

  .card,
  .place {
    height: var(--card-height, auto);
    aspect-ratio: var(--card-ratio, 7 / 10);
    border-radius: var(--card-radius, 10% / 7%);
  }

  .card {
    position: relative;
    box-shadow: var(--shadow-s);
    transition:
      translate var(--quick),
      rotate var(--quick),
      box-shadow var(--quick);
  }

  .card:global([data-lit]) {
    box-shadow:
      0 0 0 2.5px var(--lit),
      0 0 0 3.5px var(--lit-deep),
      0 4px 10px var(--lit-deep);
    translate: 0 -3px;
  }

  /* Throwing a card away must not look like playing it. */
  .card:global([data-lit='discard']) {
    box-shadow: none;
    translate: none;
  }

  .card:global([data-lit='discard']):not(:focus-visible) {
    outline: 2.5px dashed var(--danger);
  }

  .bin {
    position: absolute;
    inset: -5px -4px auto auto;
    display: none;
    padding: 3px;
    border-radius: 50%;
    background: var(--alarm);
    color: #fff;
  }

  .card:global([data-lit='discard']) .bin {
    display: grid;
  }

  .card:global([data-picked]) {
    z-index: 1;
    box-shadow:
      0 0 0 2px var(--picked),
      0 0 0 4px var(--ink),
      var(--shadow-m);
    rotate: -4deg;
    translate: 0 -7px;
  }

  .place {
    border: 1.5px dashed var(--line);
    background: color-mix(in srgb, var(--paper-sunk) 55%, transparent);
  }
</style>
