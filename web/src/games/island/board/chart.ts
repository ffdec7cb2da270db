/** Where each tile lies on the screen. Lengths are in cells unless they say otherwise. */

export interface Spot {
  tile: string;
  cell: string;
  x: number;
  y: number;
}

export interface Chart {
  columns: number;
  rows: number;
  /** A cell's side, in pixels. */
  side: number;
  spots: Spot[];
  /** The places that have no tile yet. */
  gaps: Omit<Spot, 'tile'>[];
}

/** Room for the beach around the outer tiles. */
const BEACH = 0.36;
/** In a box narrower than this many pixels, the tiles take most of the beach's room. */
const NARROW = 500;

/** A long island is stood on end when that makes its tiles clearly larger, as on a phone. */
export function chartOf(
  layout: string[],
  tiles: Record<string, string>,
  width: number,
  height: number,
): Chart {
  const margin = Math.min(width, height) < NARROW ? BEACH / 3 : BEACH;
  const fit = (across: number, down: number) =>
    Math.min(width / (across + margin), height / (down + margin));
  const [long, tall] = [layout[0].length, layout.length];
  const turned = fit(tall, long) > 1.1 * fit(long, tall);
  const [columns, rows] = turned ? [tall, long] : [long, tall];
  const spots = Object.entries(tiles).map(([cell, tile]) => {
    const row = cell.charCodeAt(0) - 'a'.charCodeAt(0);
    const column = Number(cell.slice(1)) - 1;
    return { tile, cell, x: turned ? row : column, y: turned ? column : row };
  });
  // In reading order, which is the order of the Tab key.
  spots.sort((one, other) => one.y - other.y || one.x - other.x);
  const gaps = layout.flatMap((line, row) =>
    [...line].flatMap((mark, column) => {
      const cell = String.fromCharCode('a'.charCodeAt(0) + row) + (column + 1);
      if (mark === '.' || cell in tiles) return [];
      return { cell, x: turned ? row : column, y: turned ? column : row };
    }),
  );
  return { columns, rows, side: Math.floor(fit(columns, rows)), spots, gaps };
}

/** A rounded square around a cell's centre, with a ragged edge that depends on the cell alone. */
export function coastline({ x, y }: Spot, radius: number): string {
  const STEPS = 56;
  const points = Array.from({ length: STEPS }, (_, step) => {
    const angle = (2 * Math.PI * step) / STEPS;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const squared = (cos ** 4 + sin ** 4) ** -0.25;
    const ragged =
      0.022 * Math.sin(5 * angle + 2.1 * x + 4.3 * y + 9 * radius) +
      0.012 * Math.sin(9 * angle + 5.7 * x + 1.3 * y);
    const reach = radius * squared + ragged;
    return `${(reach * cos).toFixed(3)} ${(reach * sin).toFixed(3)}`;
  });
  return `M${points.join('L')}Z`;
}
