/** Atlantis as `games/atlantis/ui/scene.py` describes it. */
import type { Table } from '../../components/game';
import type { Schemas } from '../../transport/types';
import { seatId } from '../../components/names';

export type Terrain = Components['terrains'][number];

export type Hex = Pick<Schemas['Cell'], 'id' | 'q' | 'r'>;

export type Components = Schemas['AtlantisComponents'];

export type AtlantisScene = Schemas['AtlantisScene'];

export type Atlantis = Table<AtlantisScene, Components>;

/** What covers a cell now. */
export function terrainOf({ scene, components }: Atlantis, cell: string): Terrain | 'sea' {
  const printed = components.cells.find(({ id }) => id === cell)?.terrain ?? 'sea';
  return scene.sunk.includes(cell) ? 'sea' : printed;
}

export const winnersOf = ({ view }: Atlantis) => view.outcome?.winners.map(seatId) ?? [];
