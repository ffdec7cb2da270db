<svelte:options namespace="svg" />

<script lang="ts">
  import Shade from '../../../../art/Shade.svelte';
  import Sparkle from '../../../../art/Sparkle.svelte';
</script>

<path
  d="M26 32C4 24 6 56 32 54M74 32c22-8 20 24-6 22"
  fill="none"
  stroke="#e8b440"
  stroke-width="4.5"
  stroke-linecap="round"
  stroke-linejoin="round"
/>
<Shade d="M28 27Q32 6 52 6q12 0 15 10-10-5-12 3 1 6 17 8z" colours="#e4ffff #34c4e4" />
<path
  d="M22 26h56q0 32-23 39v11q2 9 17 13v4H28v-4q15-4 17-13V65Q22 58 22 26"
  fill="#0a4868"
  stroke="#0a4868"
  stroke-width="3.5"
  stroke-linejoin="round"
/>
<Shade
  d="M22 26h56q0 32-23 39v11q2 9 17 13v4H28v-4q15-4 17-13V65Q22 58 22 26"
  colours="#8cf4ec #16a9c2 #0c6494"
  across
/>
<path
  d="M28 46q6 0 9-7 2 8 9 7 4-1 6-7 2 8 9 7 3-1 5-6 2 5 6 5"
  fill="none"
  stroke="#f0ffff"
  stroke-width="2.6"
  stroke-linecap="round"
  stroke-linejoin="round"
/>
<path
  d="M21 27h58M43 69h14M28 91h44"
  stroke="#ffd468"
  stroke-width="5"
  stroke-linecap="round"
  stroke-linejoin="round"
/>
<circle cx="50" cy="55" r="3.5" fill="#fff" />
<Sparkle x={80} y={13} r={8} />
<circle cx="24" cy="15" r="2.5" fill="#7ce0f0" />
