<svelte:options namespace="svg" />

<script lang="ts">
  import Pine from '../../../../art/Pine.svelte';
  import Peak from '../Peak.svelte';
</script>

<Peak x={15} y={2} size={0.8} />
<Peak x={-6} y={9} size={1.2} />
<Pine x={21} y={19} size={0.45} colour="#2c5c50" />
<path d="M-17 23l4-6 6 2 2 6zM2 29l3-5 5 3z" fill="#766c90" />
