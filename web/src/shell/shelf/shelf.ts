import { api } from '../../api/client';
import type { Summary } from '../../api/types';
import { heldIds } from '../keys';
import { boxes, type Box } from '../library';

export interface Saved {
  table: Summary;
  box: Box;
}

/** The boxes, and this browser's tables, the last played first. */
export async function readShelf() {
  const ids = heldIds();
  const [all, tables] = await Promise.all([boxes(), ids.length ? api.shelf(ids) : []]);
  return { boxes: all, tables: tables.sort((a, b) => b.updated.localeCompare(a.updated)) };
}
