<!-- While it is there, a touch on anything points at it instead of playing. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Multiplayer } from './multiplayer.svelte';

  let { multiplayer }: { multiplayer: Multiplayer } = $props();

  function point(event: Event) {
    const pick = (event.target as Element).closest('[data-pick]')?.getAttribute('data-pick');
    if (!pick) return;
    event.preventDefault();
    event.stopPropagation();
    multiplayer.point(pick);
  }

  function onkeydowncapture(event: KeyboardEvent) {
    if (event.key === 'Escape') multiplayer.pointing = false;
    else if (event.key === 'Enter' || event.key === ' ') point(event);
  }

  // Tab skips what is unlit, so the arrows need somewhere to start from.
  onMount(() => {
    if (!document.activeElement?.matches(':focus-visible')) return;
    document.querySelector<HTMLElement>('[data-board] [data-pick]')?.focus();
  });
</script>

<svelte:window onclickcapture={point} {onkeydowncapture} />
