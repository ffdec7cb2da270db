<script lang="ts">
  import { recordLink } from '../record';
  import Icon from '../ui/Icon.svelte';
  import type { LiveTable } from './table.svelte';

  let { table }: { table: LiveTable } = $props();
</script>

{#if !table.guide}
  <a class="button" {...recordLink(table.view)}>
    <Icon name="download" />{table.t('table-download')}
  </a>
{/if}
