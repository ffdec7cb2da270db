<svelte:options namespace="svg" />

<script lang="ts">
  import Birds from '../../../../art/Birds.svelte';
  import Cloud from '../../../../art/Cloud.svelte';
  import Flame from '../../../../art/Flame.svelte';
  import Glow from '../../../../art/Glow.svelte';
  import Hills from '../../../../art/Hills.svelte';
  import Pine from '../../../../art/Pine.svelte';
  import Shade from '../../../../art/Shade.svelte';
  import Sky from '../../../../art/Sky.svelte';
</script>

<Sky colours="#28507c #e89468 #ffdc94" />
<Shade d="M50 21l50-15v28z" colours="#fff6c0e0 #fff6c020" across />
<Shade d="M50 21L0 6v28z" colours="#fff6c020 #fff6c0e0" across />
<Cloud x={14} y={48} size={0.8} colour="#ffe4c4" />
<Birds x={82} y={40} size={0.7} colour="#54344c" />
<Hills colour="#9c6470" />
<Shade d="M0 80q26-4 34-10h32q10 7 34 10v20H0z" colours="#6c8444 #28402c" />
<Shade d="M36 75l4-38-5-4v-6h30v6l-5 4 4 38z" colours="#ffeccc #d0a884 #84605c" across />
<path d="M40 37h20M39 48h8M53 54h9M38 62h7M56 66h7" stroke="#84605c" stroke-width="1.2" />
<path d="M45 75v-9q5-8 10 0v9zM48 51v-7q2-3 4 0v7z" fill="#48283c" />
<Glow x={50} y={22} r={18} opacity={1} />
<Flame x={50} y={28} size={0.45} />
<path d="M40 16v12M60 16v12M34 28h32" stroke="#5c3034" stroke-width="2.2" />
<Shade d="M32 17q12-5 18-14 6 9 18 14z" colours="#f0603c #9c2830" across />
<Pine x={16} y={84} size={0.8} colour="#24442f" />
<Pine x={85} y={85} size={0.9} colour="#24442f" />
