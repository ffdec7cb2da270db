<svelte:options namespace="svg" />

<script lang="ts">
  import Cloud from '../../../../art/Cloud.svelte';
  import Glow from '../../../../art/Glow.svelte';
  import Palm from '../../../../art/Palm.svelte';
  import Shade from '../../../../art/Shade.svelte';
  import Sky from '../../../../art/Sky.svelte';
</script>

<Sky colours="#2f9be8 #c9f3ff #fff" />
<Cloud x={20} y={20} />
<Cloud x={62} y={12} size={0.6} />
<path d="M0 46q14-14 30-6t40-2 30 4v40H0z" fill="#56b88a" />
<Palm x={8} y={48} size={0.7} />
<Shade d="M0 52q50-18 100 0v48H0z" colours="#8fd060 #23794b" />
<path d="M80 42V9" stroke="#39435a" stroke-width="1.6" />
<path d="M80 9l17 5v4l-17 2z" fill="#f4512c" />
<path d="M84 10.2l4 1.2v7.7l-4 .4zM91.5 12.4l3 .9v5l-3 .3z" fill="#fff" />
<ellipse cx="50" cy="59" rx="47" ry="25" fill="#14382f" opacity=".35" />
<ellipse cx="50" cy="58" rx="44" ry="25" fill="#232a3d" />
<ellipse cx="50" cy="54" rx="44" ry="25" fill="#f4f0e4" />
<ellipse
  cx="50"
  cy="54"
  rx="42"
  ry="23.4"
  fill="none"
  stroke="#f4512c"
  stroke-width="3.4"
  stroke-dasharray="8.75"
/>
<Shade d="M10 54a40 22 0 0 0 80 0 40 22 0 0 0-80 0" colours="#5a6784 #343d57" />
<ellipse cx="50" cy="54" rx="32" ry="17.5" fill="none" stroke="#ffd23c" stroke-width="2.8" />
<path d="M37 43h7l-.5 8h13l-.5-8h7l3 22h-8.5l-.6-9H43.1l-.6 9H34z" fill="#fff" />
{#each [[12, 40], [88, 40], [10, 66], [90, 66]] as const as [x, y] (x)}
  <Glow {x} {y} r={7} />
  <circle cx={x} cy={y} r="1.8" fill="#fff3a0" />
{/each}
