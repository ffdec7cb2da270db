/** The Island as the server describes it. */
import type { TeamScene } from '../../pieces/team';
import type { Table } from '../../shell/game';

export interface IslandScene extends TeamScene {
  layout: string;
  /** By cell, such as `a3`. */
  tiles: Record<string, string>;
  flooded: string[];
  sunk: string[];
  hands: Record<string, string[]>;
  captured: string[];
  water: number;
  flood_deck: string[][];
  flood_discard: string[];
  treasure_deck: string[][];
  treasure_discard: string[];
  flood_cards: number;
  /** The tiles whose sinking would lose the game. */
  critical: string[];
  swimmers: string[];
  lost_treasures: string[];
}

export interface Components {
  treasures: Record<string, string[]>;
  layouts: Record<string, string[]>;
  flood_track: number[];
  hand_limit: number;
  cards_to_capture: number;
  actions: number;
}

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
