<!-- The coach's place: under the gauges on a desktop, and on a phone a sheet or a few lines. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    compact: boolean;
    /** On a phone, shares the height with the board. */
    brief?: boolean;
    children: Snippet;
  }

  let { label, compact, brief = false, children }: Props = $props();
</script>

<!-- A box that scrolls must be reachable by keyboard. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section class={['panel', { compact, brief }]} aria-label={label} tabindex="0" data-aside>
  {@render children()}
</section>

<style>
  section {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    align-content: start;
    padding: var(--space-3);
    overflow: hidden auto;
    font-size: 0.8125rem;
    scrollbar-width: thin;
  }

  .compact {
    padding: var(--space-2) var(--space-3) 0;
  }

  /* A phone shows no scroll bar, so the last line fades to say that there is more. */
  .compact::after {
    position: sticky;
    bottom: 0;
    height: var(--space-4);
    margin: calc(-1 * var(--space-2)) calc(-1 * var(--space-3)) 0;
    background: linear-gradient(transparent, var(--paper));
    content: '';
    pointer-events: none;
  }

  .compact.brief {
    min-height: 0;
    padding: var(--space-1) var(--space-1) 0;
    border-radius: 0;
    box-shadow: none;
  }

  @media (orientation: portrait) {
    .compact.brief {
      gap: var(--space-1);
      height: 27dvh;
    }
  }
</style>
