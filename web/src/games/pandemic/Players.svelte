<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import Pips from '../../pieces/Pips.svelte';
  import PlayerPanel from '../../pieces/PlayerPanel.svelte';
  import RoleArt from './art/RoleArt.svelte';
  import Cards from './cards/Cards.svelte';
  import { colourOf, roleOf, type Pandemic } from './scene';

  const { table }: { table: Pandemic } = $props();

  const tall = new MediaQuery('min-height: 860px');
</script>

{#each table.players as player (player.seat)}
  {const { seat } = $derived(player)}
  {const role = $derived(roleOf(table.scene, seat))}
  {const active = $derived(seat === table.scene.active)}
  {#if role}
    <PlayerPanel
      {player}
      {active}
      tight={!table.compact && !tall.current}
      colour={colourOf(table.scene, seat)}
      role={table.t(`role-${role}`)}
      power={table.t(`role-${role}.power`)}
      target={table.pick(`pawn:${seat}`, player.name, () => table.t('role-about', { role }))}
    >
      {#snippet portrait()}<RoleArt value={role} />{/snippet}
      {#snippet status()}
        {#if active && table.scene.phase === 'actions'}
          {const { actions } = $derived(table.scene)}
          <Pips
            count={actions}
            total={table.components.actions}
            size={11}
            label={table.t('actions-left', { actions })}
          />
        {/if}
      {/snippet}
      <Cards {table} {seat} />
    </PlayerPanel>
  {/if}
{/each}
