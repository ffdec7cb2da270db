<svelte:options namespace="svg" />

<script lang="ts">
  import Glow from '../../../../art/Glow.svelte';
  import Ground from '../../../../art/Ground.svelte';
  import Hills from '../../../../art/Hills.svelte';
  import Shade from '../../../../art/Shade.svelte';
  import Sky from '../../../../art/Sky.svelte';
  import Sparkle from '../../../../art/Sparkle.svelte';
  import Stars from '../../../../art/Stars.svelte';
</script>

<Sky colours="#10154a #33348c #8468c4" />
<Stars />
<Glow x={50} y={20} r={34} colour="#cfd8ff" opacity={0.55} />
<path d="M49 4a16 16 0 1 0 17 20A13 13 0 0 1 49 4" fill="#fff6cf" />
<Hills colour="#2d2a74" />
<Ground colours="#2d2c72 #12133c" />
<path d="M23 48h54v22H23z" fill="#1c1a54" />
<Glow x={50} y={61} r={18} colour="#c69bff" opacity={1} />
{#each [21, 35, 59, 73] as x (x)}
  <Shade d="M{x - 1} 49h8l-1 3v18h-6V52z" colours="#f2f0ff #9692d6" across />
{/each}
<Shade d="M15 46l35-13 35 13v4H15z" colours="#fff #b0ace8" />
<path d="M29 45l21-8 21 8z" fill="#6f69bd" />
<circle cx="50" cy="42" r="2.2" fill="#fff6cf" />
<path d="M17 69h66v4H17z" fill="#d3d0f7" />
<path d="M12 73h76v4H12z" fill="#a09cde" />
<path d="M7 77h86v5H7z" fill="#6f6bb8" />
<Sparkle x={64} y={11} r={3.5} />
