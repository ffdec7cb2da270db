<!-- Fits a part that is drawn around the origin into an HTML box. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Frame from '../../../art/Frame.svelte';
  import Place from '../../../art/Place.svelte';

  let { span, children }: { span: number; children: Snippet } = $props();
</script>

<Frame width={span} height={span}>
  <Place x={span / 2} y={span / 2}>{@render children()}</Place>
</Frame>
