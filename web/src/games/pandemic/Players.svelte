<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import TeamPanels from '../../components/TeamPanels.svelte';
  import { ROLES } from './art/roles';
  import Cards from './cards/Cards.svelte';
  import type { Pandemic } from './scene';

  const { table }: { table: Pandemic } = $props();

  const tall = new MediaQuery('min-height: 860px');
  const tight = $derived(!table.compact && !tall.current);
</script>

<TeamPanels {table} looks={ROLES} acting={table.scene.phase === 'actions'} tight={() => tight}>
  {#snippet held(seat)}<Cards {table} {seat} />{/snippet}
</TeamPanels>
