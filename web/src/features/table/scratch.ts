/** Tables that start from a position, and those that stay off the shelf. */
import { recall, remember } from '../../lib/storage';
import { api } from '../../transport/api';
import type { Key, NewTable } from '../../transport/types';

export const recordFrom = (game: string, position: object) =>
  `rescapes 1\ngame ${game}\nposition ${JSON.stringify(position)}\n`;

export const positionFragment = (position: object) =>
  `#${new URLSearchParams({ position: JSON.stringify(position) })}`;

export const exists = async ({ id }: Key) => (await api.shelf([id])).length > 0;

/** It isn't on the shelf, where it could be deleted, so each clears away the last of its `use`. */
export async function scratchTable(use: string, request: NewTable): Promise<Key> {
  const key = await api.create({ ...request, practice: true });
  const { [use]: former, ...others } = recall('lessons') as Record<string, Key | undefined>;
  remember('lessons', { ...others, [use]: key });
  if (former?.id && (await exists(former))) await api.remove(former);
  return key;
}
