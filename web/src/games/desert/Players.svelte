<script lang="ts">
  import Canteen from './Canteen.svelte';
  import Cards from './Cards.svelte';
  import Pips from '../../pieces/Pips.svelte';
  import PlayerPanel from '../../pieces/PlayerPanel.svelte';
  import RoleArt from './art/RoleArt.svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { colourOf, roleOf, type Desert } from './scene';

  const { table }: { table: Desert } = $props();

  const tall = new MediaQuery('min-height: 800px');
  const crowd = $derived(table.players.length + (tall.current ? 0 : 1));
  const tight = $derived(crowd > 4 && !table.compact);
  const roomy = $derived(crowd < 4 && !table.compact);
</script>

{#each table.players as player (player.seat)}
  {const { seat } = $derived(player)}
  {const role = $derived(roleOf(table.scene, seat))}
  {const active = $derived(seat === table.scene.active)}
  {#if role}
    <PlayerPanel
      {player}
      {active}
      tight={tight && !active}
      colour={colourOf(table.scene, seat)}
      role={table.t(`role-${role}`)}
      power={table.t(`role-${role}.power`)}
      target={table.pick(`pawn:${seat}`, player.name, () => table.t('role-about', { role }))}
    >
      {#snippet portrait()}<RoleArt value={role} />{/snippet}
      {#snippet status()}
        {#if active && table.scene.phase !== 'storm' && !table.scene.outcome}
          {const { actions } = $derived(table.scene)}
          <Pips
            count={actions}
            total={Math.max(actions, table.components.actions)}
            label={table.t('actions-left', { actions })}
            size={11}
          />
        {/if}
      {/snippet}
      <div class={['kit', { roomy }]}><Canteen {table} {seat} /><Cards {table} {seat} /></div>
    </PlayerPanel>
  {/if}
{/each}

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
