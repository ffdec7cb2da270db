/**
 * Where the things on a tile stand, in ems, ten to a cell. None hides another, and the tile's
 * middle stays clear, so that a tap there means the tile.
 */
export interface Stand {
  /** A point on the ground, between a pawn's feet. */
  x: number;
  y: number;
  /** A pawn is half as tall again. */
  width: number;
}

const row = (width: number, ...feet: [number, number][]): Stand[] =>
  feet.map(([x, y]) => ({ x, y, width }));

// Up to four leave the corners to the tile's own signs.
const FEW = [
  row(3.7, [2.55, 7.3]),
  row(3.5, [2.4, 7.2], [7.6, 7.2]),
  row(3, [2, 7], [8, 7], [5, 4.1]),
  row(3, [2, 7], [8, 7], [5, 4.1], [5, 10]),
  row(2.8, [2, 6.9], [8, 9.9], [5, 4.1], [5, 9.9], [8, 5.6]),
];

export function standOf(index: number, count: number): Stand {
  if (count <= FEW.length) return FEW[count - 1][index];
  const columns = Math.ceil(count / 2);
  const step = 9.6 / columns;
  return {
    x: 0.2 + step * ((index % columns) + 0.5),
    y: index < columns ? 4.2 : 9.9,
    width: Math.min(step, 2.7),
  };
}
