<svelte:options namespace="svg" />

<!-- A disease under the microscope, 60 wide around the origin. -->
<script lang="ts">
  import { DISEASES } from '../palette';
  import Shape from './Shape.svelte';

  let { colour }: { colour: string } = $props();
  const { main, light, deep } = $derived(DISEASES[colour]);
</script>

{#each { length: 10 }, spike (spike)}
  <g transform="rotate({36 * spike})">
    <path d="M0-18v-8" stroke={light} stroke-width="2.4" />
    <circle cy="-27" r="3" fill={main} stroke={light} />
  </g>
{/each}
<circle r="20" fill={main} stroke={light} stroke-width="1.6" />
<path d="M17-9A19 19 0 0 1-9 17 26 26 0 0 0 17-9" fill={deep} opacity=".5" />
<path
  d="M-15-5a16 16 0 0 1 9-10"
  fill="none"
  stroke="#fff"
  stroke-width="2"
  stroke-linecap="round"
  opacity=".6"
/>
<Shape {colour} size={0.95} />
