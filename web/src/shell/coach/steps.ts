import type { PlannedMove } from '../../api/types';
import { seatId } from '../table/names';
import type { LiveTable } from '../table/table.svelte';
import { capital } from '../words';

/** What one step of a plan does, in words. */
export function stepSentence(table: LiveTable, { verb, args, seat, events }: PlannedMove): string {
  const { t, box } = table;
  if (verb === 'end' || verb === 'continue') return t(`button-${verb}`);
  const told = events.map((event) => table.tell(event)).filter(Boolean);
  if (told.length) return told.slice(0, 2).join(' ');
  return capital(t(`move-${verb}`, { ...box.game.defaults, seat: seatId(seat ?? 0), ...args }));
}
