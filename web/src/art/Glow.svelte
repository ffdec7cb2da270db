<svelte:options namespace="svg" />

<script lang="ts">
  let {
    x,
    y,
    r,
    colour = '#fff6cf',
    opacity = 0.8,
  }: { x: number; y: number; r: number; colour?: string; opacity?: number } = $props();
  const id = $props.id();
</script>

<!-- A radial fade stands in for a blur filter, which is slow on a moving board. -->
<radialGradient {id}>
  <stop offset="0.15" stop-color={colour} stop-opacity={opacity} />
  <stop offset="0.55" stop-color={colour} stop-opacity={opacity * 0.35} />
  <stop offset="1" stop-color={colour} stop-opacity="0" />
</radialGradient>
<circle cx={x} cy={y} {r} fill="url(#{id})" />
