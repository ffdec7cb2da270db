<!-- On a small screen, the hand that matters now stays in sight. -->
<script lang="ts">
  import Icon from '../../components/ui/Icon.svelte';
  import Mark from './Mark.svelte';
  import { seatId } from '../../components/names';
  import type { LiveTable } from './table.svelte';

  interface Props {
    table: LiveTable;
    /** Whether the sheet with everybody's hands is open. */
    expanded: boolean;
    ontoggle: () => void;
  }

  let { table, expanded, ontoggle }: Props = $props();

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
    return table.multiplayer.shared && own.length && !own.includes(due) ? own[0] : due;
  });
  const player = $derived(table.players.find((player) => player.seat === seat));
  const name = $derived(player?.name);
  const elsewhere = $derived(
    [...table.picker.lit].some((id) => id.startsWith('card:') && !id.startsWith(`card:${seat}:`)),
  );
</script>

<section aria-label={name} style:--colour={game.colour(table.scene, seat)}>
  <button aria-expanded={expanded} data-control="hands" onclick={ontoggle}>
    <Mark {table} {seat} size={24} />
    {#if player?.presence && player.mine}
      <b data-you>{table.t('people-you')}</b>
    {:else}
      <Icon name={expanded ? 'down' : 'up'} size={14} />
    {/if}
    <span class="unseen">{table.t('table-hands')}</span>
    {#if elsewhere}<span class="dot" role="img" aria-label={table.t('table-playable')}></span>{/if}
  </button>
  <div data-board>
    {#key seat}<game.Hand {table} {seat} slim />{/key}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: var(--target) minmax(0, 1fr);
    gap: var(--space-1);
    --card-width: var(--target);
    --card-gap: 3px;
  }

  button {
    position: relative;
    display: grid;
    place-content: center;
    place-items: center;
    margin-top: 3px;
    border-radius: 10px;
    background: color-mix(in srgb, var(--colour) 22%, var(--paper));
    box-shadow: inset 0 0 0 1.5px var(--colour);
  }

  b {
    font: 800 0.6875rem / 14px var(--font-text);
  }

  .dot {
    position: absolute;
    inset: -2px -2px auto auto;
    width: 12px;
    height: 12px;
    border: 2px solid var(--lit-deep);
    border-radius: 50%;
    background: var(--lit);
  }
</style>
