<svelte:options namespace="svg" />

<script lang="ts">
  import Flame from '../../../../art/Flame.svelte';
  import Glow from '../../../../art/Glow.svelte';
  import Shade from '../../../../art/Shade.svelte';
  import Sparkle from '../../../../art/Sparkle.svelte';
</script>

<path
  d="M52 4l17 30-1 14 15-14 2 28-17 23H33L15 64l3-24 14 11 1-21z"
  fill="#7c1424"
  stroke="#7c1424"
  stroke-width="3.5"
  stroke-linejoin="round"
/>
<Shade d="M18 40l22 17 6 28H33L15 64z" colours="#ff8c3c #c81e2c" />
<path d="M18 40l7 23 15 22h-7L15 64z" fill="#ffb05c" opacity=".6" />
<Shade d="M83 34l2 28-17 23H54l6-30z" colours="#ff6c34 #a81430" />
<path d="M83 34l-8 27-14 24h7l17-23z" fill="#7c1424" opacity=".4" />
<Shade d="M52 4l17 30-5 36-14 16-15-16-2-40z" colours="#ff9838 #f03c28 #c01830" />
<path d="M52 4l-9 31 1 34 6 17-15-16-2-40z" fill="#ffd080" opacity=".55" />
<path d="M52 4l17 30-5 36-14 16 7-18 3-32z" fill="#8c1028" opacity=".4" />
<Glow x={51} y={55} r={20} colour="#ffe880" />
<Flame x={51} y={69} size={1.1} />
<Shade d="M24 93l6-12 11 3 9-4 10 4 11-3 6 12z" colours="#6c4448 #2c1820" />
<Sparkle x={30} y={18} r={8} />
