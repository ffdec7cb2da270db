/** A cell's pieces are too small for a finger, so a touch anywhere in the cell must do. */
import { contents } from './pieces';
import type { Atlantis } from './scene';

// Kept with its view, so that it closes as soon as anything happens.
let opened = $state.raw<{ cell: string; view: Atlantis['view'] }>();

export const closeUpOf = ({ view, frame }: Atlantis) =>
  opened?.view === view && !frame ? opened.cell : null;

export function shutCloseUp() {
  opened = undefined;
}

/**
 * Answers a touch in a cell that isn't itself lit: takes its one playable piece, or else shows its
 * pieces large. Returns false if the cell had better say why it can't be played.
 */
export function reachInto(table: Atlantis, cell: string, spot: Element): boolean {
  const { picker, scene, view } = table;
  const picks = contents(scene, cell).map(({ pick }) => pick);
  // Not `picker.lit`, which is empty in mid-move and while the last event lingers.
  const own = view.moves.filter(({ seat }) => seat === null || table.players[seat].mine);
  const starts = own.flatMap((move) => move.picks[0]);
  const playable = picks.filter((pick) => starts.includes(pick));
  const held = picks.some((pick) => picker.picked.includes(pick));
  const aiming = picker.picked.length > 0 || starts.some((id) => id.startsWith('cell:'));
  if (!picks.length || (aiming && !playable.length)) return false;
  picker.cancel();
  if (playable.length !== 1) opened = { cell, view };
  else if (!held) picker.tap(playable[0], spot);
  return true;
}
