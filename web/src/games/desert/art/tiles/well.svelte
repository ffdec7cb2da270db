<svelte:options namespace="svg" />

<script lang="ts">
  import Palm from '../../../../art/Palm.svelte';
  import Shade from '../../../../art/Shade.svelte';
  import Sky from '../../../../art/Sky.svelte';
  import Sparkle from '../../../../art/Sparkle.svelte';
</script>

<Sky colours="#58bce0 #dcf8f0" height={55} />
<Shade d="M0 48q50-12 100 0v52H0z" colours="#8cc860 #38884c" />
<Palm x={12} y={56} size={1.1} />
<Palm x={90} y={56} size={1} flip />
<path d="M20 58v12c0 16 60 16 60 0V58z" fill="#a89478" />
<ellipse cx="50" cy="58" rx="30" ry="12" fill="#ece0c4" />
<ellipse cx="50" cy="58" rx="24" ry="8.5" fill="#1c94d8" />
<path
  d="M50 58V34q-8-12-16 8M50 34q8-12 16 8M38 59q12 5 24 0"
  fill="none"
  stroke="#fff"
  stroke-width="2.4"
  stroke-linecap="round"
/>
<Sparkle x={50} y={20} r={6} />
