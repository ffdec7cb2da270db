/** Works out the zoom that brings places on the board into view. */
import { zoomIdentity, type ZoomTransform } from 'd3-zoom';

export interface Sought {
  places: readonly (string | Element)[];
  scale?: number;
}

type Pair = [number, number];
/** Two opposite corners, in the pixels of the board when it isn't zoomed. */
type Extent = [Pair, Pair];

// Pixels kept clear round a place, so that its neighbours show too.
const MARGIN = 28;
const AXES = [0, 1];

/** Keeps the board from being dragged out of its box. */
export function confined({ x, y, k }: ZoomTransform, [width, height]: Pair): ZoomTransform {
  const within = (shift: number, most: number) => Math.min(0, Math.max(-most, shift));
  return zoomIdentity.translate(within(x, width * (k - 1)), within(y, height * (k - 1))).scale(k);
}

/** The view that keeps the middle of the board's box on the same place, when its size changes. */
export function resized({ x, y, k }: ZoomTransform, before: Pair, after: Pair): ZoomTransform {
  const [across, down] = AXES.map((axis) => ((after[axis] - before[axis]) * (1 - k)) / 2);
  return confined(zoomIdentity.translate(x + across, y + down).scale(k), after);
}

export function extentOf(places: Sought['places'], board: HTMLElement): Extent | undefined {
  const boxes = places
    .map((place) =>
      typeof place === 'string' ? board.querySelector(`[data-pick="${place}"]`) : place,
    )
    .flatMap((element) => element?.getBoundingClientRect() ?? []);
  if (!boxes.length) return undefined;
  // Measured, as the board may be gliding from one zoom to another.
  const { x, y, width } = board.getBoundingClientRect();
  const scale = width / board.offsetWidth;
  const across = boxes.flatMap(({ left, right }) => [(left - x) / scale, (right - x) / scale]);
  const down = boxes.flatMap(({ top, bottom }) => [(top - y) / scale, (bottom - y) / scale]);
  return [
    [Math.min(...across), Math.min(...down)],
    [Math.max(...across), Math.max(...down)],
  ];
}

/** Nothing, if the present view will do. */
export function framing(
  view: ZoomTransform,
  [from, to]: Extent,
  size: Pair,
  scale = 1,
): ZoomTransform | undefined {
  const fitting = AXES.map((axis) => (size[axis] - 2 * MARGIN) / (to[axis] - from[axis]));
  const k = Math.max(1, Math.min(Math.max(scale, view.k), ...fitting));
  const [near, far] = [view.apply(from), view.apply(to)];
  const inSight = AXES.every((axis) => near[axis] >= MARGIN && far[axis] <= size[axis] - MARGIN);
  if (inSight && k <= view.k) return undefined;
  const [x, y] = AXES.map((axis) => (size[axis] - k * (from[axis] + to[axis])) / 2);
  return confined(zoomIdentity.translate(x, y).scale(k), size);
}
