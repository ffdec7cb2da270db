<!-- Kept off the board, where it would cover something. -->
<script lang="ts">
  import Icon from '../../components/ui/Icon.svelte';
  import { t } from '../../i18n/messages';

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
