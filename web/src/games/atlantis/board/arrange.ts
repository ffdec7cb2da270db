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

function ashore(index: number, count: number): Spot {
  if (count < 3) return { x: 28 * along(index, count), y: 3, size: count === 1 ? 1.15 : 1 };
  return { x: 20 * along(index, count), y: index === 1 ? 14 : -5, size: 0.88 };
}

function afloat(index: number, count: number, underBoat: boolean): Spot {
  if (underBoat) {
    const width = Math.min(30, 66 / count);
    return { x: width * along(index, count), y: 21, size: width / 56 };
  }
  if (count === 1) return { x: 0, y: 0, size: 1 };
  if (count === 2) return { x: 22 * along(index, 2), y: 30 * along(index, 2), size: 0.7 };
  const columns = Math.ceil(Math.sqrt(count));
  const row = Math.floor(index / columns);
  const width = 66 / columns;
  return {
    x: width * along(index % columns, Math.min(columns, count - row * columns)),
    y: 0.86 * width * along(row, Math.ceil(count / columns)),
    size: width / 58,
  };
}

function spotOf(piece: Piece, here: Piece[]): Spot {
  const pawns = here.filter(({ kind }) => kind === 'pawn');
  const others = distinct(here.filter(({ kind }) => kind !== 'pawn' && kind !== 'boat'));
  const hasBoat = here.some(({ kind }) => kind === 'boat');
  const boat = others.length ? { x: 0, y: -11, size: 0.78 } : { x: 0, y: 2, size: 1 };
  if (piece.kind === 'boat') return boat;
  if (piece.kind === 'pawn') {
    const index = pawns.indexOf(piece);
    if (!hasBoat) return ashore(index, pawns.length);
    const x = 20 * boat.size * along(index, pawns.length);
    return { x, y: boat.y - 7 * boat.size, size: 0.76 * boat.size };
  }
  const index = others.findIndex(({ pick }) => pick === piece.pick);
  if (piece.kind === 'saved') return { x: 29 * along(index, others.length), y: 0, size: 0.95 };
  const spot = afloat(index, others.length, hasBoat);
  // A swimmer is drawn smaller than an animal.
  return piece.kind === 'swimmer' ? { ...spot, size: Math.min(1.1, spot.size * 1.3) } : spot;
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
