import type { Line } from '../../transport/types';
import { seatId } from '../../components/names';
import type { LiveTable } from '../table/table.svelte';

/** Whoever writes or points from a seat. A host may have none. */
export function speaker(table: LiveTable, { seat, name }: Pick<Line, 'seat' | 'name'>) {
  if (seat === null) return { name: table.t('people-host'), colour: 'var(--accent)' };
  return {
    name: name || table.players[seat].name,
    colour: table.box.game.colour(table.scene, seatId(seat)),
  };
}
