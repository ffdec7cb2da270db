<svelte:options namespace="svg" />

<script lang="ts">
  import Hall from './Hall.svelte';
  import Part from './Part.svelte';
  import Place from '../../../../art/Place.svelte';
  import { PART_COLOURS } from '../palette';

  let { part, line }: { part: string; line: string } = $props();
</script>

<Hall colours="{PART_COLOURS[part]}a0 {PART_COLOURS[part]}" />
<Place x={50} y={40} turn={line === 'row' ? 0 : 90} size={line === 'row' ? 1.15 : 0.96}>
  <path d="M-39 0l14-15v9h50v-9L39 0 25 15V6h-50v9z" fill="#fff6dc" />
</Place>
<circle cx="50" cy="40" r="20" fill="#fff6dc" />
<Part {part} x={50} y={40} size={0.7} />
