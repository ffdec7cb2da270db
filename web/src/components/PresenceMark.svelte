<!-- Whether a seat's person is connected: by shape as well as colour. -->
<script lang="ts">
  import type { Presence } from './game';

  const { presence }: { presence: Presence } = $props();
</script>

<svg viewBox="0 0 16 16" class={presence} aria-hidden="true" data-presence={presence}>
  {#if presence === 'bot'}
    <path d="M2.5 6h11v7.5h-11zM8 6V2.5M6 9.7h.1M10 9.7h.1" />
  {:else}
    <circle cx="8" cy="8" r="5.5" />
    {#if presence === 'away'}<path d="M4.2 11.8l7.6-7.6" />{/if}
  {/if}
</svg>

<style>
  svg {
    flex: none;
    width: 15px;
    height: 15px;
    fill: none;
    stroke: var(--ink-soft);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 1.8;
  }

  .here {
    fill: var(--success);
    stroke: none;
  }

  .away {
    stroke: var(--danger);
  }

  .open {
    stroke-dasharray: 1 3.32;
  }
</style>
