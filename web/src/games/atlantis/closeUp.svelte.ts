/** A cell's pieces are too small for a finger, so a touch anywhere in the cell must do. */
import { contents } from './pieces';
import type { Atlantis, AtlantisScene } from './scene';

// Kept with its scene, so that it closes as soon as anything happens.
let opened = $state.raw<{ cell: string; scene: AtlantisScene }>();

export const closeUpOf = ({ scene }: Atlantis) => (opened?.scene === scene ? opened.cell : null);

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
  const playable = picks.filter((pick) => view.moves.some((move) => move.picks[0].includes(pick)));
  const held = picks.some((pick) => picker.picked.includes(pick));
  const aiming = picker.picked.length > 0 || [...picker.lit].some((id) => id.startsWith('cell:'));
  if (!picks.length || (aiming && !playable.length)) return false;
  picker.cancel();
  if (playable.length !== 1) opened = { cell, scene };
  else if (!held) picker.tap(playable[0], spot);
  return true;
}
