<!-- A small sign in the text's colour. -->
<script lang="ts">
  import { SIGNS } from './signs';

  let { name, size = 16 }: { name: string; size?: number } = $props();
</script>

<svg viewBox="-12 -12 24 24" width={size} height={size} display="block" aria-hidden="true">
  <path d={SIGNS[name]} fill="currentColor" />
</svg>
