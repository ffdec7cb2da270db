<svelte:options namespace="svg" />

<script lang="ts">
  import Cloud from '../../../../art/Cloud.svelte';
  import Palm from '../../../../art/Palm.svelte';
  import Shade from '../../../../art/Shade.svelte';
  import Sky from '../../../../art/Sky.svelte';
</script>

<Sky colours="#7fdcf0 #f4fcd8" />
<Cloud x={50} y={12} size={0.7} />
<Shade d="M0 40q10-22 26-20 12-4 18 2h12q8-8 20-3 16 0 24 21v60H0z" colours="#4cb868 #12664c" />
<path d="M35 56l3-30 6-4h12l6 4 4 30z" fill="#466a68" />
<Shade d="M3 66q4-15 47-15t47 15-47 20T3 66" colours="#fff2c4 #ecc888" />
<Shade d="M11 65q4-12 39-12t39 12-39 15-39-15" colours="#8ffae0 #12b4b8" />
<Shade d="M44 21h12l2 36H42z" colours="#8fe8f4 #fff" />
<path
  d="M47 26v18M52 32v20M54 24v9"
  stroke="#4cc0dc"
  stroke-width=".9"
  stroke-linecap="round"
  stroke-linejoin="round"
/>
<path d="M36 59q0-6 6-5 3-5 8-1 5-4 8 1 6-1 6 5-14 3-28 0" fill="#fff" />
<path
  d="M24 66q6 3 14 2M46 73h14"
  fill="none"
  stroke="#fff"
  opacity=".7"
  stroke-linecap="round"
  stroke-linejoin="round"
/>
<path d="M60 64q11 3 22-2-2 8-11 8-8 0-11-6" fill="#c8502c" />
<Palm x={7} y={72} size={1.4} leaf="#0c5c40" />
<Palm x={95} y={72} size={1.25} flip leaf="#0c5c40" />
