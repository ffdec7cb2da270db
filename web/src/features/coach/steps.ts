import type { PlannedMove } from '../../transport/types';
import { seatId } from '../../components/names';
import type { LiveTable } from '../table/table.svelte';
import { capital } from '../../i18n/messages';

/** All that one step of a plan does, in words: its main effect is often not its first. */
export function stepSentence(table: LiveTable, { verb, args, seat, events }: PlannedMove): string {
  const { t, box } = table;
  if (verb === 'end' || verb === 'continue') return t(`button-${verb}`);
  const say = (id: string) =>
    capital(t(id, { ...box.game.defaults, seat: seatId(seat ?? 0), ...args }));
  // A move whose effect waits for a draw has no event that tells it.
  if (box.words.has(`move-${verb}.planned`)) return say(`move-${verb}.planned`);
  const nextTurn = events.findIndex(({ code }) => code === 'turn_began');
  const told = (nextTurn < 0 ? events : events.slice(0, nextTurn)).map((each) => table.tell(each));
  return [...new Set(told.filter(Boolean))].join(' ') || say(`move-${verb}`);
}
