/** The Island as `games/island/ui/scene.py` describes it. */
import type { Table } from '../../components/game';
import type { Schemas } from '../../transport/types';

export type IslandScene = Schemas['IslandScene'];

export type Components = Schemas['IslandComponents'];

export type Island = Table<IslandScene, Components>;

export type Ground = 'dry' | 'flooded' | 'sunk';

export function groundOf(scene: IslandScene, tile: string): Ground {
  if (scene.sunk.includes(tile)) return 'sunk';
  return scene.flooded.includes(tile) ? 'flooded' : 'dry';
}

export function treasureOn(components: Components, tile: string): string | undefined {
  return Object.entries(components.treasures).find(([, tiles]) => tiles.includes(tile))?.[0];
}

/** Whether the game is lost if this tile's card is drawn. */
export function isImperilled(scene: IslandScene, tile: string): boolean {
  return scene.flooded.includes(tile) && scene.critical.includes(tile);
}
