import { api } from '../../api/client';
import type { Summary } from '../../api/types';
import { shelfIds } from '../keys';
import { boxes, type Box } from '../library';

export interface Saved {
  table: Summary;
  box: Box;
}

/** The boxes, and this browser's tables, the last played first. */
export async function readShelf() {
  const saved = shelfIds().then((ids) => (ids.length ? api.shelf(ids) : []));
  const [all, tables] = await Promise.all([boxes(), saved]);
  return { boxes: all, tables: tables.sort((a, b) => b.updated.localeCompare(a.updated)) };
}
