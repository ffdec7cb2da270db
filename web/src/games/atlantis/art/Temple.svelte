<svelte:options namespace="svg" />

<script lang="ts">
  import Place, { type Spot } from '../../../art/Place.svelte';

  const spot: Spot = $props();
</script>

<Place {...spot}>
  <path d="M-11-15h22v13h-22z" fill="#5c5478" />
  <path d="M-10-15v13M-3.4-15v13M3.4-15v13M10-15v13" stroke="#fffaf0" stroke-width="3" />
  <path
    d="M-15 1v-2h2v-2h26v2h2v2zM-14-14v-3L0-25l14 8v3z"
    fill="#fffaf0"
    stroke="#8c7c84"
    stroke-width=".5"
  />
  <path d="M-8-17.5 0-22l8 4.5z" fill="#e9a23b" />
</Place>
