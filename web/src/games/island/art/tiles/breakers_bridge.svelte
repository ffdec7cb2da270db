<svelte:options namespace="svg" />

<script lang="ts">
  import Birds from '../../../../art/Birds.svelte';
  import Cloud from '../../../../art/Cloud.svelte';
  import Shade from '../../../../art/Shade.svelte';
  import Sky from '../../../../art/Sky.svelte';
  import Wave from '../../../../art/Wave.svelte';
</script>

<Sky colours="#58a8d8 #fbe4bc #fff" />
<circle cx="50" cy="20" r="9" fill="#fffbe4" />
<Cloud x={36} y={26} size={0.8} />
<Birds x={66} y={11} size={0.7} colour="#3a5470" />
<Shade d="M0 58h100v42H0z" colours="#2aa0bc #124f78" />
<Wave x={46} y={82} size={0.6} />
<Shade
  d="M0 80q10 2 16-3 8 6 17 0 8 6 17 0 8 6 17 0 8 6 33 2v21H0z"
  colours="#d8f8f8 #2aa0bc #1878a0 #124f78"
/>
<Shade
  d="M0 40h22l3 9-5 9 4 12-3 12 7 18H0zM100 40H78l-4 10 6 10-5 12 4 10-7 18h28z"
  colours="#a06a48 #48302e"
/>
<path
  d="M0 56l19 2M0 70l15-3M83 60l17-4M84 74h16"
  stroke="#3c2626"
  opacity=".4"
  stroke-width="1.5"
/>
<path d="M0 37q14-3 24 3l-3 4-21 1zM100 37q-14-3-24 3l3 4 21 1z" fill="#62ac48" />
<g fill="none" stroke="#5c2c1c">
  <path d="M18 40q32 19 64 0" stroke="#d0452c" stroke-width="5.5" stroke-dasharray="4 1" />
  <path d="M18 43q32 19 64 0M0 33l16-13q34 31 68 0l16 13" stroke-width="1.6" />
  <path d="M26 28v15M35 33v13M45 35v13M55 35v13M65 33v13M74 28v15" />
  <path d="M16 41V17M84 41V17" stroke="#b03824" stroke-width="4.4" stroke-linecap="round" />
</g>
