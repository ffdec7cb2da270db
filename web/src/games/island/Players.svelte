<script lang="ts">
  import Hand from '../../pieces/Hand.svelte';
  import Pips from '../../pieces/Pips.svelte';
  import PlayerPanel from '../../pieces/PlayerPanel.svelte';
  import RoleArt from './art/RoleArt.svelte';
  import { colourOf, roleOf, type Island } from './scene';
  import TreasureCard from './TreasureCard.svelte';

  const { table }: { table: Island } = $props();

  // Two players leave room for two rows of large cards.
  const columns = $derived(table.players.length === 2 && !table.compact ? 3 : undefined);
</script>

{#each table.players as player (player.seat)}
  {const { seat } = $derived(player)}
  {const role = $derived(roleOf(table.scene, seat))}
  {const cards = $derived(table.scene.hands[seat] ?? [])}
  {const active = $derived(seat === table.scene.active)}
  {#if role}
    <PlayerPanel
      {player}
      {active}
      colour={colourOf(table.scene, seat)}
      role={table.t(`role-${role}`)}
      power={table.t(`role-${role}.power`)}
      target={table.pick(`pawn:${seat}`, player.name)}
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
      <Hand
        {cards}
        {columns}
        limit={table.components.hand_limit}
        beat={table.beat}
        target={(card) => table.pick(`card:${seat}:${card}`, table.t('card-label', { card, seat }))}
      >
        {#snippet face(card)}<TreasureCard {table} {card} />{/snippet}
      </Hand>
      {#each new Set(cards.filter((card) => !(card in table.components.treasures))) as card (card)}
        <p><b>{table.t(`card-${card}`)}</b> · {table.t(`card-${card}.brief`)}</p>
      {/each}
    </PlayerPanel>
  {/if}
{/each}

<style>
  p {
    margin-bottom: -4px;
    color: var(--ink-soft);
    font-size: var(--text-xs);
    font-weight: 650;
    line-height: 1.15;
    text-align: center;
  }

  b {
    color: var(--ink);
    font-weight: 850;
  }
</style>
