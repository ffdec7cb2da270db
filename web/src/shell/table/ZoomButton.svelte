<!-- Kept off the board, where it would cover something. -->
<script lang="ts">
  import Icon from '../ui/Icon.svelte';
  import { t } from '../words';

  let { zoomed, onclick }: { zoomed: boolean; onclick: () => void } = $props();

  const label = $derived(t(zoomed ? 'zoom-out' : 'zoom-in'));
</script>

<button
  class="button round"
  aria-label={label}
  title={label}
  data-control={zoomed ? 'whole-board' : 'zoom'}
  {onclick}
>
  <Icon name={zoomed ? 'zoomOut' : 'zoomIn'} />
</button>
