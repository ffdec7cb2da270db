<script lang="ts">
  import Canteen from './Canteen.svelte';
  import Cards from './Cards.svelte';
  import TeamPanels from '../../components/TeamPanels.svelte';
  import { ROLES } from './art/roles';
  import { MediaQuery } from 'svelte/reactivity';
  import type { Desert } from './scene';

  const { table }: { table: Desert } = $props();

  const tall = new MediaQuery('min-height: 800px');
  const crowd = $derived(table.players.length + (tall.current ? 0 : 1));
  const tight = $derived(crowd > 4 && !table.compact);
  const roomy = $derived(crowd < 4 && !table.compact);
</script>

<TeamPanels
  {table}
  looks={ROLES}
  acting={table.scene.phase !== 'storm' && !table.scene.outcome}
  tight={(active) => tight && !active}
>
  {#snippet held(seat)}<div class={['kit', { roomy }]}>
      <Canteen {table} {seat} /><Cards {table} {seat} />
    </div>{/snippet}
</TeamPanels>

<style>
  .kit {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 10px;
    align-items: center;
    --card-width: 50px;
  }

  .roomy {
    --canteen: 64px;
    --card-width: 76px;
  }
</style>
