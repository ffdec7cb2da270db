import { IS_SITE } from '../../lib/router.svelte';
import { api } from '../../transport/api';
import type { Summary } from '../../transport/types';
import { shelfIds } from '../multiplayer/tokens';
import type { Box } from '../../components/game';
import { boxes } from '../library';
import { yourTurns } from './turns';

export interface Saved {
  table: Summary;
  box: Box;
  isYours: boolean;
}

/** The boxes, and this browser's tables, the last played first. */
export async function readShelf() {
  const saved = shelfIds().then((ids) => (ids.length ? api.shelf(ids) : []));
  // With its storage refused, the static site still shows its boxes, and says why at the set-up.
  const [all, tables] = await Promise.all([boxes(), IS_SITE ? saved.catch(() => []) : saved]);
  tables.sort((a, b) => b.updated.localeCompare(a.updated));
  return { boxes: all, tables, yours: await yourTurns(tables) };
}
