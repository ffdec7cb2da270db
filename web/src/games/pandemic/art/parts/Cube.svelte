<svelte:options namespace="svg" />

<!-- A disease cube, 14 wide around the origin. -->
<script lang="ts">
  import { DISEASES } from '../palette';
  import Shape from './Shape.svelte';

  let { colour }: { colour: string } = $props();
  const { main, light, deep } = $derived(DISEASES[colour]);
</script>

<path d="M-7-4.5-4.5-7H7V4.5L4.5 7H-7z" fill={deep} stroke={light} stroke-linejoin="round" />
<path d="M-7-4.5-4.5-7H7L4.5-4.5z" fill={light} />
<path d="M-7-4.5H4.5V7H-7z" fill={main} stroke={light} stroke-width=".6" />
<g transform="translate(-1.2 1.4)"><Shape {colour} size={0.38} /></g>
