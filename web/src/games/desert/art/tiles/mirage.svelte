<svelte:options namespace="svg" />

<script lang="ts">
  import Palm from '../../../../art/Palm.svelte';
  import Shade from '../../../../art/Shade.svelte';
  import Sky from '../../../../art/Sky.svelte';
</script>

<Sky colours="#c890b8 #ffe4c0" height={58} />
<g opacity=".4">
  <Palm x={32} y={50} leaf="#fff" trunk="#fff" /><Palm
    x={70}
    y={50}
    size={0.8}
    flip
    leaf="#fff"
    trunk="#fff"
  />
</g>
<path
  d="M14 38q6-4 12 0t12 0 12 0 12 0 12 0 12 0M20 46q6-4 12 0t12 0 12 0 12 0 12 0"
  fill="none"
  stroke="#fff"
  stroke-width="1.4"
  opacity=".8"
/>
<Shade d="M0 54h100v46H0z" colours="#dcbc94 #a8805c" />
<path
  d="M0 66l18-3 10 8 20-5 12 8 18-9 22 5M18 63l6-9M48 66l4-12M78 65l-4-11M28 71l-6 16M60 74l4 14"
  fill="none"
  stroke="#6c4830"
  stroke-width="1.3"
/>
