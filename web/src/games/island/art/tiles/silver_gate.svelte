<svelte:options namespace="svg" />

<script lang="ts">
  import Glow from '../../../../art/Glow.svelte';
  import Ground from '../../../../art/Ground.svelte';
  import Hills from '../../../../art/Hills.svelte';
  import Pine from '../../../../art/Pine.svelte';
  import Shade from '../../../../art/Shade.svelte';
  import Sky from '../../../../art/Sky.svelte';
  import Sparkle from '../../../../art/Sparkle.svelte';
  import Stars from '../../../../art/Stars.svelte';
</script>

<Sky colours="#3f5aa8 #8f9fdc #e6defa" />
<Stars />
<Glow x={50} y={50} r={30} colour="#fff" />
<Hills colour="#7482c4" />
<Ground colours="#6878b4 #2c376e" road="#dbe2f5" />
<path
  d="M50 24v48M44 32v40M56 32v40M37 56q13-12 26 0M37 66h26M50 44c-9 0-9-10-3-9M50 44c9 0 9-10 3-9"
  fill="none"
  stroke="#55659f"
  stroke-width="1.2"
/>
<Shade
  d="M28 75V45Q29 23 50 5q21 18 22 40v30h-9V47Q62 32 50 21 38 32 37 47v28z"
  colours="#fff #dfe7f3 #9aa9c6"
  across
/>
<path d="M32.5 72V46Q34 28 50 13q16 15 17.5 33v26" fill="none" stroke="#8797ba" />
{#each [21, 79] as x (x)}
  <Shade d="M{x - 4} 75V40h-2l6-26 6 26h-2v35z" colours="#fff #e4ebf6 #8d9dbf" across />
  <path d="M{x - 5} 41h10M{x} 47v12" stroke="#6f7fa8" stroke-width="1.5" stroke-linecap="round" />
{/each}
<path d="M14 72h24v5H14zM62 72h24v5H62z" fill="#b9c5de" />
<Pine x={5} y={82} colour="#2c3a78" />
<Pine x={96} y={82} colour="#2c3a78" />
<Sparkle x={50} y={8} r={7} />
<Sparkle x={79} y={15} />
<Sparkle x={21} y={15} />
