<svelte:options namespace="svg" />

<script lang="ts">
  import Place from './Place.svelte';
  import Shade from './Shade.svelte';

  import type { Spot } from './Place.svelte';
  let { colours = '#3fc8dc #0d5a9c', ...spot }: Spot & { colours?: string } = $props();
</script>

<!-- A breaker about 70 wide and 50 high, curling to the right, standing on its origin. -->
<Place {...spot}>
  <Shade d="M-36 0C-24-10-26-48 2-49q17 0 21 16C12-40 1-33 2-21 3-8 18-2 36 0z" {colours} />
  <path
    d="M-24-3C-14-14-17-38 0-41M-13-2C-7-10-12-28-2-35M-1-2q-4-7-4-15"
    fill="none"
    stroke="#fff"
    stroke-width="1.2"
    opacity=".35"
    stroke-linecap="round"
  />
  <path
    d="M-18-36C-10-55 14-54 22-42q7 5 3 14-1-5-4-5 1 5-3 7 1-6-3-7-1 4-5 4 2-4-1-7-3 2-6 1 2-2 0-5-4 2-7 1l1-4q-9 1-15 7"
    fill="#f4fffd"
  />
  <path
    d="M28-41h0M29-24h0M22-21h0M22-49h0M32-33h0"
    stroke="#f4fffd"
    stroke-width="2"
    stroke-linecap="round"
  />
</Place>
