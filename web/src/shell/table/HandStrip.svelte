<!-- On a small screen, the hand that matters now stays in sight. -->
<script lang="ts">
  import { seatId } from './names';
  import type { LiveTable } from './table.svelte';

  let { table }: { table: LiveTable } = $props();

  const game = $derived(table.box.game);
  const due = $derived.by(() => {
    const { frame, scene, view, choices, picker } = table;
    if (frame || view.to_act === null) return scene.active;
    const [kind, holder] = picker.picked[0]?.split(':') ?? [];
    if (kind === 'card') return holder;
    // A window waits for whoever has something to play there.
    const offer =
      'why' in view.prompt.args ? choices.find(({ verb }) => verb !== 'continue') : null;
    return seatId(offer?.seat ?? view.to_act);
  });
  // Among friends, it is one's own hand that matters.
  const seat = $derived.by(() => {
    const own = table.players.filter(({ mine }) => mine).map(({ seat }) => seat);
    return table.company.shared && own.length && !own.includes(due) ? own[0] : due;
  });
  const player = $derived(table.players.find((player) => player.seat === seat));
  const name = $derived(player?.name);
</script>

<section class="panel" aria-label={name} style:--colour={game.colour(table.scene, seat)} data-board>
  <span aria-hidden="true">
    {#if player?.presence && player.mine}<b data-you>{table.t('people-you')}</b>{/if}
    {name}
  </span>
  {#key seat}<game.Hand {table} {seat} />{/key}
</section>

<style>
  section {
    display: grid;
    grid-row: span 2;
    grid-template-columns: 14px minmax(0, 1fr);
    gap: 2px;
    align-items: center;
    padding: 0 6px 0 7px;
    background: linear-gradient(90deg, var(--colour) 5px, transparent 0) var(--paper);
    --card-width: 54px;
  }

  span {
    max-height: 84px;
    overflow: hidden;
    font: 800 var(--text-xs) / 14px var(--font-text);
    rotate: 180deg;
    text-overflow: ellipsis;
    white-space: nowrap;
    writing-mode: vertical-rl;
  }

  b {
    padding-inline: 4px;
    border-radius: 7px;
    background: var(--ink);
    color: var(--paper);
  }
</style>
