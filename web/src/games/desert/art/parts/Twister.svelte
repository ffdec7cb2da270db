<svelte:options namespace="svg" />

<!-- The storm from the side, about 60 tall, its tip on the origin. -->
<script lang="ts">
  import Place from '../../../../art/Place.svelte';
  import Shade from '../../../../art/Shade.svelte';
  import type { Spot } from '../../../../art/Place.svelte';

  let spot: Spot = $props();
</script>

<Place {...spot}>
  <path d="M-16 2q2-7 8-5 3-6 9-2 7-3 9 3 6-1 7 4z" fill="#e8b878" opacity=".8" />
  <Shade
    d="M-27-56C-24-36-4-34-5-20-5-12-3-6 0 0 2-8 10-14 11-24 13-36 26-40 28-56z"
    colours="#f0c488 #b06c38 #5c2c24"
    across
  />
  <ellipse cy="-56" rx="27.5" ry="6" fill="#6c3828" stroke="#f4d098" stroke-width="1.4" />
  <path
    d="M-29-48q26 12 56-1M-22-39q20 9 42-1M-12-30q14 6 27-1M-8-21q10 4 20-2M-6-12q6 3 13-1"
    fill="none"
    stroke="#ffe8bc"
    stroke-width="1.3"
    stroke-linecap="round"
    opacity=".8"
  />
  <path
    d="M-30-38h0M26-32h0M-18-22h0M19-16h0M33-44h0M-13-9h0"
    stroke="#f4d098"
    stroke-width="1.8"
    stroke-linecap="round"
  />
</Place>
