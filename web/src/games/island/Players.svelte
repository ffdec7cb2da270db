<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import TeamPanels from '../../components/TeamPanels.svelte';
  import { ROLES } from './art/roles';
  import Cards from './Cards.svelte';
  import type { Island } from './scene';

  const { table }: { table: Island } = $props();

  const tall = new MediaQuery('min-height: 800px');
  // Two players leave room for two rows of large cards.
  const columns = $derived(
    table.players.length === 2 && !table.compact && tall.current ? 3 : undefined,
  );
  const tight = $derived(table.players.length === 4 && !table.compact && !tall.current);
</script>

<TeamPanels {table} looks={ROLES} acting={table.scene.phase === 'actions'} tight={() => tight}>
  {#snippet held(seat)}<Cards {table} {seat} {columns} />{/snippet}
</TeamPanels>
