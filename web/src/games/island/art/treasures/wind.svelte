<svelte:options namespace="svg" />

<script lang="ts">
  import Place from '../../../../art/Place.svelte';
  import Shade from '../../../../art/Shade.svelte';
  import Sparkle from '../../../../art/Sparkle.svelte';
</script>

<Shade d="M36 82h28l7 11H29z" colours="#f0bc48 #8c5414" />
{#each [false, true] as flip (flip)}
  <Place x={50} y={0} {flip}>
    <path
      d="M4 40Q14 38 20 26T46 8q2 12-6 20l5-1q-1 11-11 15l5 1q-4 9-15 10l4 3Q18 63 4 60z"
      fill="#8c5414"
      stroke="#8c5414"
      stroke-width="3"
      stroke-linejoin="round"
    />
    <Shade
      d="M4 40Q14 38 20 26T46 8q2 12-6 20l5-1q-1 11-11 15l5 1q-4 9-15 10l4 3Q18 63 4 60z"
      colours="#fff6b8 #ffcc38 #e09418"
    />
    <path
      d="M40 28l-18 9M34 42l-16 3M24 53l-11-2"
      stroke="#b87414"
      stroke-width="1.5"
      stroke-linecap="round"
      stroke-linejoin="round"
    />
  </Place>
{/each}
<path
  d="M43 64L34 82q9-1 16 3 7-4 16-3l-9-18z"
  fill="#e8a424"
  stroke="#8c5414"
  stroke-width="1.5"
/>
<path
  d="M50 73C35 62 39 46 43 38q-4-10 0-15l-5-7q9 0 14 3 8 0 9 6l6 6-9 1c2 10 9 29-8 41"
  fill="#ffd850"
  stroke="#8c5414"
  stroke-width="1.5"
  stroke-linejoin="round"
/>
<path
  d="M50 53c4-1 3-6-1-6-6 1-6 11 1 11 5 0 7-4 7-7"
  fill="none"
  stroke="#b87414"
  stroke-width="1.8"
  stroke-linecap="round"
  stroke-linejoin="round"
/>
<circle cx="54" cy="25" r="1.9" fill="#14707c" />
<Sparkle x={18} y={68} r={7} />
