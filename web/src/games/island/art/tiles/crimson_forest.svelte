<svelte:options namespace="svg" />

<script lang="ts">
  import Glow from '../../../../art/Glow.svelte';
  import Ground from '../../../../art/Ground.svelte';
  import Pine from '../../../../art/Pine.svelte';
  import Place from '../../../../art/Place.svelte';
  import Shade from '../../../../art/Shade.svelte';
  import Sky from '../../../../art/Sky.svelte';
</script>

<Sky colours="#ffb088 #ffe6c0" />
<Glow x={50} y={50} r={36} opacity={1} />
{#each [4, 20, 36, 64, 80, 96] as x (x)}
  <Pine {x} y={74} size={1.3} colour="#ee8a76" />
{/each}
<Ground colours="#b82c3c #4c0f28" />
<path d="M47 70h7q-4 8 8 14t8 16H38q12-10 6-17t3-13" fill="#f7a274" />
{#each [[18, 76, 0.8], [83, 77, 0.85], [50, 73, 1.05]] as const as [x, y, size] (x)}
  <Place {x} {y} {size}>
    <Shade
      d="M0-65q10 2 12 12 9 4 7 13 7 9-1 16-6 7-18 4-12 3-18-4-8-7-1-16-2-9 7-13 2-10 12-12"
      colours={size > 1 ? '#ff5a48 #b8143a' : '#cf2440 #7c0f34'}
    />
    <path d="M-4 0q3-8 2.5-22L-11-33l10 6 1-22 1.5 15 8-7-8 12Q1-8 4 0z" fill="#47122a" />
    <path
      d="M-9-50q2-7 8-9M-16-37q0-5 3-7M6-49q4 1 5 4"
      fill="none"
      stroke="#ffa07c"
      stroke-width="1.8"
      opacity=".7"
      stroke-linecap="round"
      stroke-linejoin="round"
    />
  </Place>
{/each}
<path d="M26 13q3-5 7-2-2 4-7 2M72 10q5-2 6 3-4 1-6-3M30 66q3-5 7-2-2 4-7 2" fill="#e0303c" />
