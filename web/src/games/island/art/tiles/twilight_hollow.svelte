<svelte:options namespace="svg" />

<script lang="ts">
  import Glow from '../../../../art/Glow.svelte';
  import Ground from '../../../../art/Ground.svelte';
  import Pine from '../../../../art/Pine.svelte';
  import Place from '../../../../art/Place.svelte';
  import Shade from '../../../../art/Shade.svelte';
  import Sky from '../../../../art/Sky.svelte';
  import Stars from '../../../../art/Stars.svelte';
</script>

<Sky colours="#35206c #c04c94 #ffb070" />
<Stars />
<Glow x={50} y={62} r={30} />
<path d="M0 28q24 8 44 42h12q20-34 44-46v60H0z" fill="#6c3080" />
<Pine x={7} y={48} colour="#3c1c5c" />
<Pine x={94} y={46} colour="#3c1c5c" />
<path d="M0 44q16 6 32 30h36q16-26 32-32v42H0z" fill="#3c1c5c" />
<Ground colours="#40246c #180f38" />
{#each [[50, 75, 1], [19, 79, 0.45], [82, 79, 0.55]] as const as [x, y, size] (x)}
  <Place {x} {y} {size}>
    <Glow x={0} y={-36} r={38} colour="#7cf4ff" opacity={0.5} />
    <Shade d="M-7 0q4-16 3-34h8q0 18 5 34z" colours="#fff8e8 #b8a4dc" across />
    <ellipse cy="-34" rx="25" ry="4.5" fill="#e0fcff" />
    <Shade d="M-27-35Q-22-58 0-58t27 23q-27-5-54 0" colours="#7cf4ec #2c8ce0" />
    <path
      d="M-14-44h0M0-51h0M13-44h0"
      stroke="#f0ffff"
      stroke-width="5.5"
      stroke-linecap="round"
      stroke-linejoin="round"
    />
  </Place>
{/each}
<path
  d="M30 54h0M70 50h0M14 46h0M64 64h0M36 66h0"
  stroke="#fff08c"
  stroke-width="1.9"
  stroke-linecap="round"
  stroke-linejoin="round"
/>
