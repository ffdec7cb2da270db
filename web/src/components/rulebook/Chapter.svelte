<!-- A chapter of a rules page. Its words are `rules-<id>`, and perhaps `.text` to open it. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { getBook } from './book';
  import Passage from './Passage.svelte';

  let { id, children }: { id: string; children: Snippet } = $props();

  const book = getBook();
  let heading: HTMLElement;

  onMount(() => book.list(id, heading));
</script>

<section>
  <h2 tabindex="-1" bind:this={heading}>{book.words.t(`rules-${id}`)}</h2>
  <Passage {id} />
  <ul>{@render children()}</ul>
</section>

<style>
  section {
    display: grid;
    gap: var(--space-3);
  }

  h2 {
    padding-bottom: var(--space-2);
    border-bottom: 3px solid var(--accent);
    outline: none;
    color: var(--accent);
    font-size: var(--text-xl);
    scroll-margin: var(--space-4);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 400px), 1fr));
    gap: var(--space-5);
    margin-top: var(--space-2);
  }
</style>
