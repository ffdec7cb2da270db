<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import Pips from '../../pieces/Pips.svelte';
  import PlayerPanel from '../../pieces/PlayerPanel.svelte';
  import RoleArt from './art/RoleArt.svelte';
  import Cards from './Cards.svelte';
  import { colourOf, roleOf, type Island } from './scene';

  const { table }: { table: Island } = $props();

  const tall = new MediaQuery('min-height: 800px');
  // Two players leave room for two rows of large cards.
  const columns = $derived(
    table.players.length === 2 && !table.compact && tall.current ? 3 : undefined,
  );
  const tight = $derived(table.players.length === 4 && !table.compact && !tall.current);
</script>

{#each table.players as player (player.seat)}
  {const { seat } = $derived(player)}
  {const role = $derived(roleOf(table.scene, seat))}
  {const active = $derived(seat === table.scene.active)}
  {#if role}
    <PlayerPanel
      {player}
      {active}
      {tight}
      colour={colourOf(table.scene, seat)}
      role={table.t(`role-${role}`)}
      power={table.t(`role-${role}.power`)}
      target={table.pick(`pawn:${seat}`, player.name, () => table.t('role-about', { role }))}
    >
      {#snippet portrait()}<RoleArt {role} />{/snippet}
      {#snippet status()}
        {#if active && table.scene.phase === 'actions'}
          {const { actions } = $derived(table.scene)}
          <Pips
            count={actions}
            total={table.components.actions}
            label={table.t('actions-left', { actions })}
          />
        {/if}
      {/snippet}
      <Cards {table} {seat} {columns} />
    </PlayerPanel>
  {/if}
{/each}
