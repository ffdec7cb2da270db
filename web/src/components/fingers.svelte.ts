/** Zooms a board to the lit things that are too small for a finger. */
import { untrack } from 'svelte';
import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';
import type { Table } from './game';

/** In pixels. */
export const FINGER = 44;
// Within this share of a lit thing's side from its middle, a tap surely means that thing.
const SURE = 0.22;

const sideOf = ({ width, height }: DOMRect) => Math.min(width, height);

/** How far a tap is from the middle of a box, along the longer of the two axes. */
const offMiddle = ({ clientX, clientY }: MouseEvent, { x, y, width, height }: DOMRect) =>
  Math.max(Math.abs(clientX - x - width / 2), Math.abs(clientY - y - height / 2));

/** The small lit thing that a tap has only just missed. */
function nearMiss(tap: MouseEvent, board: Element): Element | undefined {
  const hit = (tap.target as Element).closest('[data-lit], [data-picked]');
  const box = hit?.getBoundingClientRect();
  if (box && (sideOf(box) < FINGER || offMiddle(tap, box) < SURE * sideOf(box))) return undefined;
  return [...board.querySelectorAll('[data-lit]')]
    .map((thing) => ({ thing, box: thing.getBoundingClientRect() }))
    .filter(({ box }) => sideOf(box) < FINGER && offMiddle(tap, box) <= FINGER / 2)
    .sort((a, b) => offMiddle(tap, a.box) - offMiddle(tap, b.box))
    .at(0)?.thing;
}

/**
 * For a board's outermost element. A finger that only just misses a small lit thing zooms to it,
 * and plays nothing. A board that is `playedWhole` also zooms when a move needs one of its pawns,
 * and zooms back out afterwards.
 */
export function fitFingers(table: Table, playedWhole = false): Attachment<HTMLElement> {
  return (board) => {
    let byFinger = false;
    let zoomed = false;

    function zoomTo(things: Element[]) {
      const scale = board.getBoundingClientRect().width / board.offsetWidth;
      const side = Math.min(...things.map((thing) => sideOf(thing.getBoundingClientRect())));
      if (side >= FINGER) return;
      zoomed = true;
      table.show(things, (scale * (FINGER + 1)) / side);
    }

    function follow() {
      const lit = [...board.querySelectorAll('[data-lit]')];
      const onlyPawns = lit.length && lit.every((thing) => thing.matches('[data-pick^="pawn:"]'));
      if (onlyPawns && table.picker.picked.length && table.compact) zoomTo(lit);
      else if (zoomed) {
        zoomed = false;
        table.show([board]);
      }
    }

    const step = $derived([table.view.version, ...table.picker.picked].join());
    $effect(() => {
      if (!playedWhole || !step) return;
      // The targets mark themselves in effects of their own, so look once those have run.
      const timer = setTimeout(() => untrack(follow));
      return () => clearTimeout(timer);
    });

    const capture = { capture: true };
    const stops = [
      on(board, 'pointerdown', (event) => (byFinger = event.pointerType === 'touch'), capture),
      on(
        board,
        'click',
        (tap) => {
          const missed = byFinger && table.compact && nearMiss(tap, board);
          if (!missed) return;
          tap.stopPropagation();
          zoomTo([missed]);
        },
        capture,
      ),
    ];
    return () => stops.forEach((stop) => stop());
  };
}
