/** Finds room for marks on a board, each as near as can be to its place. */
import type { Box, Point, Survey } from './spots';

// Offsets to try, nearest first, in heights of a badge. Above a place is a little better.
const STEP = 0.2;
const FARTHEST = 4;
const RANGE = Array.from({ length: (2 * FARTHEST) / STEP + 1 }, (_, n) => n * STEP - FARTHEST);
const OFFSETS = RANGE.flatMap((x) =>
  RANGE.map((y) => ({ x, y, far: Math.hypot(x, y + 0.1) })),
).sort((a, b) => a.far - b.far);
// How much farther a mark goes so as to leave a name in sight.
const DETOUR = 1.3;

const meet = (a: Box, b: Box) =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;

export class Room {
  #taken: Box[];
  #labels: Box[];
  #board: { width: number; height: number };
  #unit: number;

  /** `unit` is a badge's height. */
  constructor({ pieces, labels }: Survey, board: { width: number; height: number }, unit: number) {
    this.#taken = [...pieces];
    this.#labels = labels;
    this.#board = board;
    this.#unit = unit;
  }

  /** Takes room that hides no piece and no other mark, if there is any within `reach` units. */
  take(spot: Point, width: number, height: number, reach = FARTHEST): Box | undefined {
    const [unit, span] = [this.#unit, 2 * reach * this.#unit];
    const around = { x: spot.x, y: spot.y, width: width + span, height: height + span };
    const [taken, labels] = [this.#taken, this.#labels].map((boxes) =>
      boxes.filter((box) => meet(box, around)),
    );
    let found: Box | undefined;
    for (const { x, y, far } of OFFSETS) {
      if (far > reach) break;
      const box = { x: spot.x + x * unit, y: spot.y + y * unit, width, height };
      if (!this.#holds(box) || taken.some((other) => meet(box, other))) continue;
      if (!found) [found, reach] = [box, Math.min(reach, far + DETOUR)];
      if (labels.some((label) => meet(box, label))) continue;
      found = box;
      break;
    }
    if (found) this.#taken.push(found);
    return found;
  }

  #holds({ x, y, width, height }: Box): boolean {
    const board = this.#board;
    return Math.min(x, board.width - x) >= width / 2 && Math.min(y, board.height - y) >= height / 2;
  }
}
