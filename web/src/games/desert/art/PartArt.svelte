<script lang="ts">
  import Frame from '../../../art/Frame.svelte';
  import Part from './parts/Part.svelte';

  let { part }: { part: string } = $props();
</script>

<Frame width={54} height={54}><Part {part} x={27} y={27} /></Frame>
