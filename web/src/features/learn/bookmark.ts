/**
 * Where a learner has got to. It is kept in the page's history entry, so that a reload carries on
 * and a link, perhaps followed by the next child, starts afresh.
 */
import type { Key } from '../../transport/types';
import { exists, recordFrom, scratchTable } from '../table/scratch';
import type { Script } from './script';

export interface Bookmark {
  key: Key;
  /** A sign of each state that the table has been in, in order. */
  trail: string[];
  /** The last step that has been read. */
  read: number;
}

export const mark = (bookmark: Bookmark) => history.replaceState({ bookmark }, '');

/** The bookmark of this page's lesson, on a new table if it has none. */
export async function findBookmark(game: string, { position, seed }: Script): Promise<Bookmark> {
  const saved: Bookmark | undefined = history.state?.bookmark;
  if (saved && (await exists(saved.key))) return saved;

  const key = await scratchTable(game, { record: recordFrom(game, position), seed });
  return { key, trail: [], read: -1 };
}
