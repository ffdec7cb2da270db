import type { Line } from '../../api/types';
import { seatId } from '../table/names';
import type { LiveTable } from '../table/table.svelte';

/** Whoever writes or points from a seat. A host may have none. */
export function speaker(table: LiveTable, { seat, name }: Pick<Line, 'seat' | 'name'>) {
  if (seat === null) return { name: table.t('people-host'), colour: 'var(--accent)' };
  return {
    name: name || table.players[seat].name,
    colour: table.box.game.colour(table.scene, seatId(seat)),
  };
}
