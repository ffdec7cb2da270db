<!-- Each player's mat, once their role is dealt. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Looks } from '../art/looks';
  import Medallion from '../art/Medallion.svelte';
  import type { Table } from './game';
  import Pips from './Pips.svelte';
  import PlayerPanel from './PlayerPanel.svelte';
  import { roleOf, type TeamScene } from './team';
  import { lookOf } from './team';

  interface Props {
    table: Table<TeamScene>;
    looks: Looks;
    /** Whether the active player is at their actions. */
    acting: boolean;
    tight: (active: boolean) => boolean;
    /** What a seat holds. */
    held: Snippet<[string]>;
  }

  const { table, looks, acting, tight, held }: Props = $props();

  const { scene, t } = $derived(table);
  const { actions } = $derived(scene);
</script>

{#each table.players as player (player.seat)}
  {const { seat } = $derived(player)}
  {const role = $derived(roleOf(scene, seat))}
  {const active = $derived(seat === scene.active)}
  {#if role}
    <PlayerPanel
      {player}
      {active}
      tight={tight(active)}
      colour={lookOf(looks, scene, seat).colour}
      role={t(`role-${role}`)}
      power={t(`role-${role}.power`)}
      target={table.pick(`pawn:${seat}`, player.name, () => t('role-about', { role }))}
    >
      {#snippet portrait()}<Medallion look={lookOf(looks, scene, seat)} />{/snippet}
      {#snippet status()}
        {#if active && acting}
          <Pips
            count={actions}
            total={Math.max(actions, scene.rules.actions)}
            label={t('actions-left', { actions })}
            size={11}
          />
        {/if}
      {/snippet}
      {@render held(seat)}
    </PlayerPanel>
  {/if}
{/each}
