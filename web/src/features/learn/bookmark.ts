/**
 * Where a learner has got to. It is kept in the page's history entry, so that a reload carries on
 * and a link, perhaps followed by the next child, starts afresh.
 */
import { api } from '../../transport/api';
import type { Key } from '../../transport/types';
import { recall, remember } from '../../lib/storage';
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

  const record = `rescapes 1\ngame ${game}\nposition ${JSON.stringify(position)}\n`;
  const key = await api.create({ record, seed, practice: true });
  // A lesson isn't on the shelf, where it could be deleted, so each clears away the one before.
  const { [game]: former, ...others } = recall('lessons') as Record<string, Key | undefined>;
  remember('lessons', { ...others, [game]: key });
  if (former?.id && (await exists(former))) await api.remove(former);
  return { key, trail: [], read: -1 };
}

const exists = async ({ id }: Key) => (await api.shelf([id])).length > 0;
