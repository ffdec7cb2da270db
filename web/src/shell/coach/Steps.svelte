<!-- A plan in words, numbered as on the board. -->
<script lang="ts">
  import type { PlannedMove } from '../../api/types';
  import { seatId } from '../table/names';
  import type { LiveTable } from '../table/table.svelte';
  import { capital } from '../words';

  interface Props {
    table: LiveTable;
    steps: PlannedMove[];
    done?: number;
    /** Without badges, for a plan that isn't the one drawn. */
    plain?: boolean;
    /** Without the steps that have been played. */
    ahead?: boolean;
  }

  let { table, steps, done = 0, plain = false, ahead = false }: Props = $props();

  const { t, box } = $derived(table);

  function say({ verb, args, seat, events }: PlannedMove): string {
    if (verb === 'end' || verb === 'continue') return t(`button-${verb}`);
    const told = events.map((event) => table.tell(event)).filter(Boolean);
    if (told.length) return told.slice(0, 2).join(' ');
    return capital(t(`move-${verb}`, { ...box.game.defaults, seat: seatId(seat ?? 0), ...args }));
  }
</script>

<ol class={{ ahead }}>
  {#each steps as step, index (index)}
    <li class={{ done: index < done }} data-planned={step.text}>
      <b class={{ 'step-badge': !plain }}>{index + 1}</b>{say(step)}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    gap: 3px;
  }

  li {
    display: grid;
    grid-template-columns: 24px minmax(0, 1fr);
    gap: 6px;
    align-items: baseline;
    overflow-wrap: anywhere;
  }

  b {
    justify-self: center;
    font-size: var(--text-xs);
  }

  .done {
    color: var(--ink-soft);
    text-decoration: line-through;
  }

  .ahead .done {
    display: none;
  }
</style>
