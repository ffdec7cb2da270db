<svelte:options namespace="svg" />

<!-- A coral island, about 150 x 80 around the origin. -->
<script lang="ts">
  import Palm from '../../../art/Palm.svelte';
  import Shade from '../../../art/Shade.svelte';

  const SHORE = 'M-66 2C-68-18-40-27-12-25 14-31 62-25 66-2 70 18 38 27 8 25-22 31-64 24-66 2z';
</script>

<g stroke-linecap="round" stroke-linejoin="round">
  <path d={SHORE} stroke="#7df0e0" stroke-width="22" opacity=".4" />
  <path d={SHORE} transform="translate(0 3)" stroke="#f0fffc" stroke-width="8" />
  <path d={SHORE} transform="translate(0 4)" fill="#d9687c" />
  <Shade d={SHORE} colours="#fff0d8 #ffbfb0" />
  <Palm x={-46} y={-8} size={0.8} flip />
  <Palm x={34} y={-14} size={0.66} />
  <path
    d="M56 2v-20m0 13q-8-1-8-9m8 5q8-1 8-9M-58 14V0m0 9q-6-1-6-7m6 4q6-1 6-7"
    fill="none"
    stroke="#f0487c"
    stroke-width="3.6"
  />
  <path
    d="M-14-19v-11m0 7q-5-1-5-6m5 4q5-1 5-6M46 20v-9m0 6q5-1 5-6"
    fill="none"
    stroke="#ff8a3c"
    stroke-width="3"
  />
  <path d="M0-19a7 7 0 0 1 14 0zM-42 22a5 5 0 0 1 10 0z" fill="#b070e0" />
</g>
