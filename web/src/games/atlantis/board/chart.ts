/** Where things lie on the board, in the units of its drawing. */
import type { Components, Hex } from '../scene';

export interface Point {
  x: number;
  y: number;
}

export const [WIDTH, HEIGHT] = [856, 836];
export const VIEW_BOX = `${-WIDTH / 2} ${-HEIGHT / 2} ${WIDTH} ${HEIGHT}`;

export const centre = ({ q, r }: Hex): Point => ({ x: 70 * (q + r / 2), y: 60 * r });

/** A coral island is larger than a cell, so it stands a little further out. */
function reefCentre(coral: Hex): Point {
  const { x, y } = centre(coral);
  return { x: x * 0.98, y: y * 1.035 };
}

export const chartOf = ({ cells, corals }: Components): Record<string, Point> =>
  Object.fromEntries([
    ...cells.map((cell) => [cell.id, centre(cell)]),
    ...corals.map((coral) => [coral.id, reefCentre(coral)]),
  ]);
