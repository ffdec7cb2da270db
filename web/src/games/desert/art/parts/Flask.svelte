<svelte:options namespace="svg" />

<!-- A canteen, 52 x 62, its belly centred on the origin. `level` runs from 0 to 1. -->
<script lang="ts">
  let { level }: { level: number } = $props();
  const id = $props.id();
</script>

<path d="M-6-30H6v8H-6z" fill="#b8c0c8" stroke="#54341c" stroke-width="1.4" />
<rect
  x="-8"
  y="-35"
  width="16"
  height="7"
  rx="2.5"
  fill="#c88848"
  stroke="#54341c"
  stroke-width="1.4"
/>
<circle r="24.5" fill="#b8743c" stroke="#54341c" stroke-width="1.4" />
<circle r="22" fill="none" stroke="#ffe0a8" stroke-width=".8" stroke-dasharray="2 2" />
<clipPath {id}><circle r="19.5" /></clipPath>
<g clip-path="url(#{id})">
  <circle r="20" fill="#3c2c34" />
  <path
    d="M-20 0q5-3 10 0t10 0 10 0 10 0v44h-40z"
    fill="#1878c8"
    stroke="#9ce4fc"
    stroke-width="1.6"
    style:translate="0 {23 - 42 * level}px"
  />
</g>

<style>
  g path {
    transition: translate var(--beat);
  }
</style>
