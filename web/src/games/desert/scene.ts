/** The Desert as `games/desert/ui/scene.py` describes it. */
import type { Table } from '../../components/game';
import type { Schemas } from '../../transport/types';

export type DesertScene = Schemas['DesertScene'];

export type Components = Schemas['DesertComponents'];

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
