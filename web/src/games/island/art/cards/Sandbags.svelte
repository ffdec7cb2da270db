<svelte:options namespace="svg" />

<script lang="ts">
  import Place from '../../../../art/Place.svelte';
  import Rays from '../../../../art/Rays.svelte';
  import Shade from '../../../../art/Shade.svelte';
  import Sky from '../../../../art/Sky.svelte';
  import Wave from '../../../../art/Wave.svelte';
</script>

<Sky width={70} height={100} colours="#2c9478 #b8e8b8 #fff4c8" />
<Rays x={35} y={50} />
<Wave x={26} y={66} size={1} />
<Shade d="M0 64h70v36H0z" colours="#e0b870 #94663c" />
<ellipse cx="35" cy="80" rx="33" ry="4" fill="#54341c" opacity=".35" />
{#each [[15, 73], [55, 73], [35, 74], [24, 62], [46, 62], [35, 50]] as const as [x, y] (`${x} ${y}`)}
  <Place {x} {y}>
    <path
      d="M-10-5q10-4 19 0l4-2-1 7 1 6-4-1Q0 9-10 5q-4-5 0-10"
      fill="#f0d49c"
      stroke="#6c4424"
      stroke-linejoin="round"
    />
    <path d="M-11 2Q0 6 9 2v3Q0 8.5-10 4.5z" fill="#c49858" />
    <path
      d="M9-4v8M-6-3q5-2 10 0"
      fill="none"
      stroke="#9c6834"
      stroke-width=".9"
      stroke-linecap="round"
      stroke-linejoin="round"
    />
  </Place>
{/each}
