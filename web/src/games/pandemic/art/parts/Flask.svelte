<svelte:options namespace="svg" />

<!-- A cure, 44 x 60 around the origin. `level` is how full it is, from 0 to 1. -->
<script lang="ts">
  import { DISEASES } from '../palette';
  import Shape from './Shape.svelte';

  let { colour, level = 1 }: { colour: string; level?: number } = $props();
  const id = $props.id();
  const { main, light } = $derived(DISEASES[colour]);

  const GLASS = 'M-6-24h12v14a20 20 0 1 1-12 0z';
</script>

<clipPath {id}><path d={GLASS} /></clipPath>
<path d={GLASS} fill="#cfe6fa" />
<g clip-path="url(#{id})">
  <rect
    x="-22"
    y={29 - 44 * level}
    width="44"
    height="60"
    fill={main}
    stroke={light}
    stroke-width="2"
  />
</g>
<path d={GLASS} fill="none" stroke="#7b9cc4" stroke-width="2" />
<path
  d="M-15 7a15 15 0 0 1 6-10"
  fill="none"
  stroke="#fff"
  stroke-width="2.4"
  stroke-linecap="round"
  opacity=".8"
/>
{#if level === 1}<rect x="-5" y="-31" width="10" height="8" rx="2" fill="#d09a5c" />{/if}
<rect x="-9" y="-26" width="18" height="4.5" rx="2.2" fill="#eaf5ff" stroke="#7b9cc4" />
<circle cy="10" r="10.5" fill={main} stroke="#fff" stroke-width="1.4" />
<g transform="translate(0 10)"><Shape {colour} size={0.66} /></g>
