/** The Desert as the server describes it. */
import type { TeamScene } from '../../pieces/team';
import type { Table } from '../../shell/game';

export interface DesertScene extends TeamScene {
  storm: string;
  /** By cell. A tile keeps its id as it slides. */
  tiles: Record<string, string>;
  backs: Record<string, string>;
  /** Every face seen, by excavation or through a Terrascope. */
  faces: Record<string, string | undefined>;
  excavated: string[];
  sand: Record<string, number | undefined>;
  /** The cell of each part that lies in the desert. */
  parts: Record<string, string>;
  taken: string[];
  water: Record<string, number | undefined>;
  hands: Record<string, string[] | undefined>;
  shields: string[];
  tick: number;
  /** The pawn on the Navigator's path, which has `steps` left. */
  guided: string | null;
  steps: number;
  looked: string[];
  placed: string[];
  storm_deck: string[][];
  storm_discard: string[];
  equipment_deck: string[][];
  equipment_discard: string[];
  blocked: string[];
  buried: string[];
  sheltered: string[];
  /** Those whom the next sun would kill. */
  parched: string[];
  canteens: Record<string, number>;
  clues: Record<string, { row: string | null; column: string | null }>;
  sand_left: number;
  storm_level: number;
  storm_due: number;
  storm_left: Record<string, number>;
  storm_known: string[];
}

export interface Components {
  cells: string[];
  /** By back, how many tiles hide each face. */
  faces: Record<string, Record<string, number>>;
  parts: string[];
  storm_tracks: Record<string, number[]>;
  sand_markers: number;
  actions: number;
}

export type Desert = Table<DesertScene, Components>;

export const trackOf = ({ scene, components }: Desert) => components.storm_tracks[scene.players];

/** The card last named by an event of this kind. */
export function lastCard({ log }: Desert, event: string): string | undefined {
  return log.findLast(({ code }) => code === event)?.args.card.toString();
}

/** Where a part is, or what is known of it, in a sentence. */
export function partStatus({ scene, t }: Desert, part: string): string {
  if (scene.taken.includes(part)) return t('part-taken', { part });
  if (part in scene.parts) return t('part-lying', { part, cell: scene.parts[part] });
  const { row, column } = scene.clues[part];
  if (row) return t('part-in-row', { part, row });
  return column ? t('part-in-column', { part, column }) : t('part-hidden', { part });
}
