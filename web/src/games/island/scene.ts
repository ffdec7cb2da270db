/** The Island as the server describes it. */
import type { Scene, Table } from '../../shell/game';
import { ROLE_COLOURS } from './art/palette';

export interface IslandScene extends Scene {
  layout: string;
  /** By seat number; null until dealt. */
  roles: (string | null)[];
  /** By cell, such as `a3`. */
  tiles: Record<string, string>;
  flooded: string[];
  sunk: string[];
  pawns: Record<string, string>;
  hands: Record<string, string[]>;
  captured: string[];
  water: number;
  actions: number;
  flood_deck: string[][];
  flood_discard: string[];
  treasure_deck: string[][];
  treasure_discard: string[];
  flood_cards: number;
  /** The tiles whose sinking would lose the game. */
  critical: string[];
  swimmers: string[];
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

export function roleOf(scene: IslandScene, seat: string): string | undefined {
  return scene.roles[Number(seat.slice(1)) - 1] ?? undefined;
}

export function colourOf(scene: IslandScene, seat: string): string {
  const role = roleOf(scene, seat);
  return role ? ROLE_COLOURS[role] : 'var(--line)';
}

export function seatsOn(scene: IslandScene, tile: string): string[] {
  return Object.keys(scene.pawns).filter((seat) => scene.pawns[seat] === tile);
}

export function treasureOn(components: Components, tile: string): string | undefined {
  return Object.entries(components.treasures).find(([, tiles]) => tiles.includes(tile))?.[0];
}

/** Whether the game is lost if this tile's card is drawn. */
export function isImperilled(scene: IslandScene, tile: string): boolean {
  return scene.flooded.includes(tile) && scene.critical.includes(tile);
}

export function lostTreasure({ scene, components }: Island): string | undefined {
  return Object.entries(components.treasures).find(
    ([treasure, tiles]) =>
      !scene.captured.includes(treasure) && tiles.every((tile) => scene.sunk.includes(tile)),
  )?.[0];
}
