<script lang="ts">
  import Frame from '../../../art/Frame.svelte';
  import Ship from './parts/Ship.svelte';

  let { parts, fitting }: { parts?: string[]; fitting?: string } = $props();
</script>

<Frame width={204} height={128}><Ship x={102} y={66} {parts} {fitting} /></Frame>
