/** Atlantis as the server describes it. */
import type { Scene, Table } from '../../shell/game';
import { seatId } from '../../shell/table/names';

export type Terrain = 'beach' | 'hill' | 'mountain';

export interface Hex {
  id: string;
  q: number;
  r: number;
}

export interface Components {
  cells: (Hex & { terrain: Terrain | 'sea' })[];
  corals: (Hex & { landing: string })[];
  spinner: string[];
  symbols: Record<Terrain, Record<string, number>>;
  terrains: Terrain[];
  animals: string[];
  pawns: number;
  points: number;
}

/** Lists of cells, which repeat a cell for each piece in it. */
type Whereabouts = Partial<Record<string, string[]>>;

export interface AtlantisScene extends Scene {
  hurricane: boolean;
  dolphins_protect: boolean;
  points: number;
  sinking: string | null;
  spin: string | null;
  sunk: string[];
  pawns: Whereabouts;
  swimmers: Whereabouts;
  saved: Whereabouts;
  animals: Whereabouts;
  tired: string[];
  jumped: string[];
  boats: string[];
  hidden: Partial<Record<Terrain, Partial<Record<string, number>>>>;

  scores: Record<string, number>;
  lost: Record<string, number>;
  to_place: Record<string, number>;
  suggested: string | null;
  captains: Partial<Record<string, string[]>>;
  symbols_left: Record<Terrain, number>;
  sinks_next: Terrain | null;
  deadly: string[];
  guarded: string[];
  turns_to_stalemate: number | null;
}

export type Atlantis = Table<AtlantisScene, Components>;

/** What covers a cell now. */
export function terrainOf({ scene, components }: Atlantis, cell: string): Terrain | 'sea' {
  const printed = components.cells.find(({ id }) => id === cell)?.terrain ?? 'sea';
  return scene.sunk.includes(cell) ? 'sea' : printed;
}

export const winnersOf = ({ view }: Atlantis) => view.outcome?.winners.map(seatId) ?? [];
