<svelte:options namespace="svg" />

<script lang="ts">
  import Bust from '../../../../art/Bust.svelte';
  import Cloud from '../../../../art/Cloud.svelte';
  import Shade from '../../../../art/Shade.svelte';
  import Sky from '../../../../art/Sky.svelte';
</script>

<Sky height={100} colours="#fff0c8 #8cccf8" />
<Cloud x={16} y={50} size={0.8} />
<Bust skin="#f0bc94" coat="#2b7de3" />
<Shade d="M28 62C18 4 82 4 72 62q-5 4-7-2V42q-15-9-30 0v18q-2 6-7 2" colours="#3c8cf0 #1c4c9c" />
<path d="M28 32h44" stroke="#5c3824" stroke-width="4" />
{#each [41, 59] as cx (cx)}
  <ellipse {cx} cy="30" rx="8" ry="6.5" fill="#c8f4ff" stroke="#e8b440" stroke-width="2.6" />
{/each}
<path d="M39 69q11 7 22 0l2 7q-3 3-7 4l4 14h-8l-2-13q-8 0-13-5z" fill="#fff" />
