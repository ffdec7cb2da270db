<svelte:options namespace="svg" />

<script lang="ts">
  import Palm from '../../../../art/Palm.svelte';
</script>

<path
  d="M-26 12q9-5 18-1M2 22q7-4 15-2M4-20q8-4 15 0"
  fill="none"
  stroke="#d9ae62"
  stroke-width="1.5"
  stroke-linecap="round"
/>
<ellipse cx="-14" cy="-3" rx="11" ry="3" fill="#c99a52" opacity=".5" />
<Palm x={-19} y={-3} size={0.78} />
<path d="M20 4l1.5 3.5 4 .3-3 2.6 1 3.8-3.5-2-3.3 2 .8-3.8-3-2.6 4-.3z" fill="#f2795a" />
<path d="M-6 28l-4-5q4-5 8 0z" fill="#fff" />
<path
  d="M10-6h0M14-10h0M-16 20h0M3 8h0M25-12h0"
  stroke="#c99a52"
  stroke-width="1.6"
  stroke-linecap="round"
/>
