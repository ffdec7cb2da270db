<!-- An animal, a boat or a whirlpool, filling its box. -->
<script lang="ts">
  import Frame from '../../../art/Frame.svelte';
  import Place from '../../../art/Place.svelte';
  import Sign from './Sign.svelte';

  const { symbol }: { symbol: string } = $props();
</script>

<Frame width={72} height={62}><Place x={36} y={33}><Sign {symbol} /></Place></Frame>
