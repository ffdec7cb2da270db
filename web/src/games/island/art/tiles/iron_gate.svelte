<svelte:options namespace="svg" />

<script lang="ts">
  import Cloud from '../../../../art/Cloud.svelte';
  import Ground from '../../../../art/Ground.svelte';
  import Hills from '../../../../art/Hills.svelte';
  import Shade from '../../../../art/Shade.svelte';
  import Sky from '../../../../art/Sky.svelte';
</script>

<Sky colours="#6d8196 #c5c9c4 #f3cf9c" />
<Cloud x={52} y={14} size={1.4} colour="#e4e8ea" opacity={0.6} />
<Hills colour="#7d8891" />
<Ground colours="#667079 #292f3a" road="#9aa0a4" />
<Shade d="M34 36h32v37H34z" colours="#d8562c #ffd080" />
<path
  d="M38 36v29M46 36v29M54 36v29M62 36v29M33 44h34M33 52h34M33 60h34"
  stroke="#1c212d"
  stroke-width="2.4"
/>
<path d="M36 64h4l-2 6zM44 64h4l-2 6zM52 64h4l-2 6zM60 64h4l-2 6z" fill="#1c212d" />
<Shade d="M30 39V22h7v4h5v-4h6v4h4v-4h6v4h5v-4h7v17z" colours="#5b667c #2a3142" />
{#each [11, 67] as x (x)}
  <Shade
    d="M{x} 77V28l-3-4V12h6v5h5v-5h6v5h5v-5h6v12l-3 4v49z"
    colours="#6c7891 #3a4358 #202636"
    across
  />
  <path d="M{x} 29h22M{x} 53h22M{x} 70h22" stroke="#191e2a" stroke-width="4" />
  <path
    d="M{x + 3} 29h18M{x + 3} 53h18M{x + 3} 70h18"
    stroke="#b8c3d6"
    stroke-width="1.6"
    stroke-dasharray="0 5.3"
    stroke-linecap="round"
  />
  <path d="M{x + 9} 46v-8q2-4 4 0v8z" fill="#ffb454" />
{/each}
