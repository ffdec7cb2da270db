<!-- A seat's pawn, filling its box. -->
<script lang="ts">
  import Frame from '../../../art/Frame.svelte';
  import Place from '../../../art/Place.svelte';
  import Islander from './Islander.svelte';

  const { seat, swimming = false }: { seat: string; swimming?: boolean } = $props();
</script>

<Frame width={swimming ? 44 : 34} height={50}>
  <Place x={swimming ? 22 : 17} y={26}><Islander {seat} {swimming} /></Place>
</Frame>
