/** Gives each piece a place in its cell, and an identity so that it can be seen to move. */
import { HEIGHT } from '../art/hex';
import { distinct, piecesOf, type Piece } from '../pieces';
import { terrainOf, type Atlantis } from '../scene';
import type { Point } from './chart';

interface Spot extends Point {
  size: number;
}

/** `count` pieces lie on one spot, and only the `top` one shows. */
export type Placed = Piece & Spot & { count: number; top: boolean };

export type Tracked = Placed & { key: number };

/** The offset of the `index`th of `count` things in a row, in steps from its middle. */
const along = (index: number, count: number) => index - (count - 1) / 2;

/** The room that a piece needs at its full size, across and down. */
const ROOM = {
  pawn: [32, 48],
  saved: [30, 46],
  swimmer: [46, 38],
  animal: [68, 60],
  boat: [70, 56],
};

/** The room for one of several pieces. */
interface Slot extends Point {
  width: number;
  height: number;
}

/** Rows of slots over a band of the cell, the fullest first. */
function slotOf(index: number, count: number, columns: number, band: Slot): Slot {
  const rows = Math.ceil(count / columns);
  const row = Math.floor(index / columns);
  const [width, height] = [band.width / columns, band.height / rows];
  return {
    x: width * along(index % columns, Math.min(columns, count - row * columns)),
    y: band.y + height * along(row, rows),
    width,
    height,
  };
}

function afloat(index: number, count: number, underBoat: boolean): Slot {
  if (underBoat) {
    const band = { x: 0, y: 18, width: count > 3 ? 58 : 66, height: count > 3 ? 30 : 27 };
    return slotOf(index, count, count > 3 ? Math.ceil(count / 2) : count, band);
  }
  const band = { x: 0, y: 0, width: 68, height: count > 2 ? 58 : 68 };
  return slotOf(index, count, count > 2 ? Math.ceil(Math.sqrt(count)) : 1, band);
}

function spotOf(piece: Piece, here: Piece[]): Spot {
  const pawns = here.filter(({ kind }) => kind === 'pawn');
  const others = distinct(here.filter(({ kind }) => kind !== 'pawn' && kind !== 'boat'));
  const hasBoat = here.some(({ kind }) => kind === 'boat');
  const boat = others.length ? { x: 0, y: -14, size: 0.72 } : { x: 0, y: 3, size: 1 };
  if (piece.kind === 'boat') return boat;
  const [wide, tall] = ROOM[piece.kind];
  const within = ({ x, y, width, height }: Slot): Spot => ({
    x,
    y,
    size: Math.min(1.15, width / wide, height / tall),
  });
  if (piece.kind === 'pawn') {
    const index = pawns.indexOf(piece);
    if (!hasBoat) {
      const band = { x: 0, y: 3, width: 64, height: 72 };
      return within(slotOf(index, pawns.length, Math.min(2, pawns.length), band));
    }
    // The crew stands clear of the hull, by which the boat is taken.
    const x = 22 * boat.size * along(index, pawns.length);
    return { x, y: boat.y - 9 * boat.size, size: 0.68 * boat.size };
  }
  const index = others.findIndex(({ pick }) => pick === piece.pick);
  if (piece.kind === 'saved') return { x: 30 * along(index, others.length), y: 0, size: 0.95 };
  return within(afloat(index, others.length, hasBoat));
}

export function arrange(table: Atlantis, chart: Record<string, Point>): Placed[] {
  const pieces = piecesOf(table.scene);
  return pieces.map((piece) => {
    const here = pieces.filter(({ cell }) => cell === piece.cell);
    const pile = piece.kind === 'pawn' ? [piece] : here.filter(({ pick }) => pick === piece.pick);
    const { x, y, size } = spotOf(piece, here);
    const middle = chart[piece.cell];
    return {
      ...piece,
      x: middle.x + x,
      y: middle.y + y - HEIGHT[terrainOf(table, piece.cell)],
      size,
      count: pile.length,
      top: pile[0] === piece,
    };
  });
}

const LIKENESSES: ((a: Piece, b: Piece) => boolean)[] = [
  (a, b) => a.pick === b.pick,
  (a, b) => a.family === b.family && a.cell === b.cell,
  (a, b) => a.family === b.family,
];

/** The scene's pieces have no identity, so each takes the key of the likest one a moment ago. */
export function tracker(): (pieces: Placed[]) => Tracked[] {
  let before: Tracked[] = [];
  let made = 0;
  return (pieces) => {
    const keys = new Map<Placed, number>();
    for (const alike of LIKENESSES) {
      for (const piece of pieces.filter((piece) => !keys.has(piece))) {
        const index = before.findIndex((old) => alike(old, piece));
        if (index >= 0) keys.set(piece, before.splice(index, 1)[0].key);
      }
    }
    const now = pieces.map((piece) => ({ ...piece, key: keys.get(piece) ?? made++ }));
    // A steady order, since an element that changes rank in the page loses its transition.
    const layer = ({ kind }: Piece) => (kind === 'boat' ? 0 : kind === 'animal' ? 1 : 2);
    now.sort((a, b) => layer(a) - layer(b) || a.key - b.key);
    before = [...now];
    return now;
  };
}
