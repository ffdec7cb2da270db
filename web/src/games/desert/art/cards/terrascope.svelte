<svelte:options namespace="svg" />

<script lang="ts">
  import Cog from '../parts/Cog.svelte';
  import Place from '../../../../art/Place.svelte';
  import Shade from '../../../../art/Shade.svelte';
  import Sky from '../../../../art/Sky.svelte';
  import Sparkle from '../../../../art/Sparkle.svelte';
</script>

<Sky width={70} height={100} colours="#1c3c5c #38988c" />
<Shade d="M0 54q35-10 70 0v46H0z" colours="#e8a454 #8c4c28" />
<circle cx="44" cy="58" r="16" fill="#14545c" stroke="#b8fcec" stroke-width="1.6" />
<Cog x={44} y={58} size={0.55} colour="#b8fcec" />
<Place x={27} y={28} turn={58}>
  <g stroke="#3c2014" stroke-width="1.1" stroke-linejoin="round">
    <path d="M-22-3h12v6h-12z" fill="#fff0b0" />
    <path d="M-12-5H2V5h-14z" fill="#f0b840" />
    <path d="M0-7h15V7H0z" fill="#b84428" />
    <path d="M14-9h5V9h-5z" fill="#ffd468" />
  </g>
</Place>
<Sparkle x={56} y={18} />
