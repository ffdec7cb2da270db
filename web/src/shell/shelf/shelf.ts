import { api } from '../../api/client';
import { heldIds } from '../keys';
import { boxes } from '../library';

/** The boxes, and this browser's tables, the last played first. */
export async function readShelf() {
  const ids = heldIds();
  const [all, tables] = await Promise.all([boxes(), ids.length ? api.shelf(ids) : []]);
  return { boxes: all, tables: tables.sort((a, b) => b.updated.localeCompare(a.updated)) };
}
