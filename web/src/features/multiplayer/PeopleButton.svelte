<script lang="ts">
  import type { LiveTable } from '../table/table.svelte';
  import Icon from '../../components/ui/Icon.svelte';

  let { table }: { table: LiveTable } = $props();
</script>

{#if !table.guide}
  <button
    class={['button round', { primary: table.multiplayer.vacant }]}
    aria-label={table.t('people')}
    title={table.t('people')}
    data-control="people"
    onclick={() => (table.multiplayer.showing = true)}
  >
    <Icon name="people" />
  </button>
{/if}
