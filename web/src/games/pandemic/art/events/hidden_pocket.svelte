<svelte:options namespace="svg" />

<script lang="ts">
  import Germ from '../parts/Germ.svelte';
  import Place from '../../../../art/Place.svelte';
</script>

<Place x={0} y={-8} size={0.62}><Germ colour="red" /></Place><path
  d="M-24-4h48v16L0 28l-24-16z"
  fill="#e8e0f8"
/>
<path d="M-19 1h38v8L0 22-19 9z" fill="none" stroke="#3c0c3c" stroke-dasharray="3" />
