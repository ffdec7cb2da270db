/** The scene's lists of cells, as pieces that can be drawn, named and touched. */
import { terrainOf, type Atlantis, type AtlantisScene } from './scene';

export interface Piece {
  kind: 'pawn' | 'swimmer' | 'saved' | 'boat' | 'animal';
  /** A seat for a person, else the symbol that pictures it. */
  family: string;
  /** A cell, or a coral island. */
  cell: string;
  /** Shared by pieces that nothing tells apart. */
  pick: string;
  stance?: 'tired' | 'jumped';
}

function listed(kind: Piece['kind'], lists: AtlantisScene['pawns']): Piece[] {
  return Object.entries(lists).flatMap(([family, cells = []]) =>
    cells.map((cell) => ({ kind, family, cell, pick: `${kind}:${family}:${cell}` })),
  );
}

function swimmersOf(scene: AtlantisScene): Piece[] {
  const swimmers = listed('swimmer', scene.swimmers);
  for (const stance of ['tired', 'jumped'] as const) {
    for (const cell of scene[stance]) {
      const swimmer = swimmers.find(({ pick }) => pick === `swimmer:${scene.active}:${cell}`);
      if (swimmer) Object.assign(swimmer, { stance, pick: `${swimmer.pick}:${stance}` });
    }
  }
  return swimmers;
}

/** From back to front. */
export const piecesOf = (scene: AtlantisScene): Piece[] => [
  ...scene.boats.map((cell): Piece => ({
    kind: 'boat',
    family: 'boat',
    cell,
    pick: `boat:${cell}`,
  })),
  ...listed('animal', scene.animals),
  ...listed('pawn', scene.pawns),
  ...swimmersOf(scene),
  ...listed('saved', scene.saved),
];

/** One of each different piece, with how many there are. */
export function distinct(pieces: Piece[]): (Piece & { count: number })[] {
  const found = new Map<string, Piece & { count: number }>();
  for (const piece of pieces) {
    found.set(piece.pick, { ...piece, count: (found.get(piece.pick)?.count ?? 0) + 1 });
  }
  return [...found.values()];
}

export const contents = (scene: AtlantisScene, cell: string) =>
  distinct(piecesOf(scene).filter((piece) => piece.cell === cell));

export function nameOf({ t }: Atlantis, { kind, family, stance }: Piece): string {
  if (kind === 'boat' || kind === 'animal') return t(`symbol-${family}`);
  return t(`piece-${stance ?? kind}`, { seat: family });
}

export function aboutSymbol({ t, scene }: Atlantis, symbol: string): string {
  const guards = symbol === 'dolphin' && scene.dolphins_protect;
  return t(guards ? 'symbol-dolphin.guard' : `symbol-${symbol}.about`);
}

export function aboutPiece(table: Atlantis, { kind, family, cell, stance }: Piece): string {
  const { t, scene } = table;
  if (kind === 'animal') return aboutSymbol(table, family);
  if (kind === 'boat') {
    const seats = scene.captains[cell] ?? [];
    return seats.length < scene.players ? t('boat-captains', { seats }) : t('boat-free');
  }
  if (kind === 'pawn' && terrainOf(table, cell) === 'sea') return t('piece-pawn.aboard');
  return t(`piece-${stance ?? kind}.about`);
}

export function aboutCell(table: Atlantis, cell: string): string {
  const { t, scene, components } = table;
  if (scene.deadly.includes(cell)) return t('cell-deadly');
  if (scene.guarded.includes(cell)) return t('cell-guarded');
  if (components.corals.some(({ landing }) => landing === cell)) return t('cell-landing');
  return t(`terrain-${terrainOf(table, cell)}.about`);
}
