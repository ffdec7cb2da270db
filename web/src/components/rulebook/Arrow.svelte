<!-- Shows a movement in a `Point`'s picture. Unturned, it points right. -->
<script lang="ts">
  import Put from './Put.svelte';

  let { x, y, turn }: { x?: number; y?: number; turn?: number } = $props();
</script>

<Put {x} {y} {turn} size={24}>
  <svg viewBox="0 0 24 24"><path d="M2 9h10V4l10 8-10 8v-5H2Z" /></svg>
</Put>

<style>
  svg {
    fill: var(--lit);
    stroke: var(--on-lit);
    stroke-linejoin: round;
    stroke-width: 1.5;
  }
</style>
