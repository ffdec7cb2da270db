<!-- One part of the gauges' panel, ruled off from the one before. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title?: string;
    /** Beside the title. */
    note?: string;
    children: Snippet;
  }

  const { title, note, children }: Props = $props();
</script>

<section class={{ untitled: !title }}>
  {#if title}
    <header>
      <h2 class="caption">{title}</h2>
      {#if note}<p class="note">{note}</p>{/if}
    </header>
  {/if}
  {@render children()}
</section>

<style>
  section {
    display: grid;
    gap: var(--space-2);
    padding: var(--space-3);
  }

  section:not(:first-child) {
    border-top: 1px solid var(--line);
  }

  /* What it holds has headings of its own. */
  .untitled {
    gap: var(--space-3);
  }

  header {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
  }
</style>
