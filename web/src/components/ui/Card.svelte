<!-- A dialog of a few lines, with its answers in a row under them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Dialog from './Dialog.svelte';

  interface Props {
    title: string;
    name: string;
    onclose: () => void;
    children: Snippet;
    answers: Snippet;
  }

  let { title, name, onclose, children, answers }: Props = $props();
</script>

<Dialog label={title} width={480} {onclose}>
  <div class="card" data-card={name}>
    <h2>{title}</h2>
    {@render children()}
    <div class="answers">{@render answers()}</div>
  </div>
</Dialog>

<style>
  .card {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    padding: var(--space-5) var(--space-4) var(--space-4);
  }

  .answers {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  .answers > :global(*) {
    flex: 1 1 auto;
  }
</style>
