<!-- A few cards, spread out in a `Point`'s picture. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Put from './Put.svelte';

  let { cards, face }: { cards: string[]; face: Snippet<[string]> } = $props();

  const gap = $derived(Math.min(30, 48 / (cards.length - 1)));
</script>

{#each cards as card, index (index)}
  {const offset = $derived((index - (cards.length - 1) / 2) * gap)}
  <Put x={50 + offset} y={47 + offset ** 2 / 90} turn={offset * 0.6} size={38} tall={10 / 7} cut>
    {@render face(card)}
  </Put>
{/each}
