<!-- An island's outline, to choose it by. -->
<script lang="ts">
  import type { Components } from './scene';

  const { value, components }: { value: string; components: Components } = $props();

  const rows = $derived(components.layouts[value]);
  const side = $derived(Math.max(rows.length, rows[0].length) + 1.5);
  const cells = $derived(
    rows.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === '#' ? [{ x, y }] : []))),
  );
</script>

<svg viewBox="0 0 {side} {side}" width="100%" height="100%" aria-hidden="true">
  <rect width={side} height={side} rx={side / 7} fill="#1596ad" />
  <g transform="translate({(side - rows[0].length) / 2} {(side - rows.length) / 2})">
    {#each cells as { x, y } (`${x} ${y}`)}
      <rect x={x - 0.25} y={y - 0.25} width="1.5" height="1.5" rx="0.5" fill="#62d6d0" />
    {/each}
    {#each cells as { x, y } (`${x} ${y}`)}
      <rect x={x + 0.07} y={y + 0.07} width="0.86" height="0.86" rx="0.18" fill="#fbe9b7" />
    {/each}
  </g>
</svg>
