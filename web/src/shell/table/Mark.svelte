<!-- A small pawn in a seat's colour. -->
<script lang="ts">
  let { colour, size }: { colour: string; size: number } = $props();
</script>

<svg viewBox="0 0 24 24" width={size} height={size} aria-hidden="true">
  <path
    d="M9.6 10.2a4.5 4.5 0 1 1 4.8 0c.3 4 1.8 6.5 4.2 9.3.9 3.6-14.1 3.6-13.2 0 2.4-2.8 3.9-5.3 4.2-9.3z"
    style:fill={colour}
  />
</svg>

<style>
  svg {
    flex: none;
    stroke: var(--ink);
    stroke-linejoin: round;
    stroke-width: 1.2;
  }
</style>
