<svelte:options namespace="svg" />

<script lang="ts">
  import Cloud from '../../../../art/Cloud.svelte';
  import Cog from '../parts/Cog.svelte';
  import Rays from '../../../../art/Rays.svelte';
  import Shade from '../../../../art/Shade.svelte';
  import Sky from '../../../../art/Sky.svelte';
</script>

<Sky width={70} height={100} colours="#2474c8 #c0ecf8" />
<Rays x={35} y={36} />
<Cloud x={14} y={76} size={0.9} /><Cloud x={58} y={70} size={0.8} />
<path d="M35 24 4 42l14 2h34l14-2z" fill="#d84830" stroke="#3c2014" />
{#each [25, 45] as x (x)}
  <Shade d="M{x - 6} 54q-2 12 6 26 8-14 6-26z" colours="#fffbd0 #ffb030 #f04820" />
  <path d="M{x - 4} 48h8l3 7h-14z" fill="#44485c" />
  <Shade d="M{x - 8} 49V24q0-9 8-14 8 5 8 14v25z" colours="#fff0b0 #f0b840 #a86418" across />
  <path d="M{x - 8} 25h16M{x - 8} 43h16" stroke="#7c4824" stroke-width="2" />
{/each}
<Cog x={35} y={34} size={0.34} colour="#e8f0f8" />
