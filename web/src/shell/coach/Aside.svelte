<!-- The coach's place: over the log on a desktop, and in place of the gauges on a phone. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    compact: boolean;
    /** It can't be closed, so it leaves the first gauges in sight. */
    lasting?: boolean;
    children: Snippet;
  }

  let { label, compact, lasting = false, children }: Props = $props();
</script>

<!-- A box that scrolls must be reachable by keyboard. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section class={['panel', { compact, lasting }]} aria-label={label} tabindex="0" data-aside>
  {@render children()}
</section>

<style>
  section {
    position: relative;
    z-index: 4;
    display: grid;
    grid-area: side;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    align-content: start;
    align-self: end;
    max-height: 100%;
    padding: var(--space-3);
    overflow: hidden auto;
    font-size: 0.8125rem;
    scrollbar-width: thin;
  }

  .lasting:not(.compact) {
    max-height: 72%;
  }

  .compact {
    align-self: stretch;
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

  @media (orientation: portrait) {
    .compact {
      max-height: 27dvh;
    }
  }
</style>
