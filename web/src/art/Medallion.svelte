<!-- A role's round portrait, 100 x 100, ringed in its pawn's colour. -->
<script lang="ts">
  import Emblem from './Emblem.svelte';
  import Frame from './Frame.svelte';
  import type { Look } from './looks';
  import Place from './Place.svelte';

  const { look }: { look: Look } = $props();
  const { Portrait, colour } = $derived(look);
  const id = $props.id();
</script>

<Frame>
  <clipPath {id}><circle cx="50" cy="50" r="46" /></clipPath>
  <g clip-path="url(#{id})"><Portrait /></g>
  <circle cx="50" cy="50" r="46.5" fill="none" stroke="#fffaf0" stroke-width="7" />
  <circle cx="50" cy="50" r="47" fill="none" stroke={colour} stroke-width="4.5" />
  <!-- The pawn's symbol again, so that a portrait can be matched to its pawn without colour. -->
  <circle cx="81" cy="81" r="15" fill={colour} stroke="#fffaf0" stroke-width="2" />
  <Place x={81} y={81} size={0.8}><Emblem {look} /></Place>
</Frame>
