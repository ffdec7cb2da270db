<svelte:options namespace="svg" />

<script lang="ts">
  let {
    x,
    y,
    r = 90,
    count = 14,
    opacity = 0.16,
  }: { x: number; y: number; r?: number; count?: number; opacity?: number } = $props();

  function rim(step: number): string {
    const angle = (step * Math.PI) / count;
    return `${(x + r * Math.cos(angle)).toFixed(1)} ${(y + r * Math.sin(angle)).toFixed(1)}`;
  }
  const d = $derived(
    Array.from({ length: count }, (_, i) => `M${x} ${y}L${rim(2 * i)} ${rim(2 * i + 1)}z`).join(''),
  );
</script>

<path {d} fill="#fff" {opacity} />
