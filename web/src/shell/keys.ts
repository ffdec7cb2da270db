/** The tables that this browser holds: each one's token by its id, oldest first. */
import type { Key } from '../api/types';
import { recall, remember } from './storage';

// The most that the server's shelf takes in one request.
const MOST = 500;

let unsaved: Record<string, unknown> | undefined;

// Read afresh each time, since another tab may have started a game.
const tokens = () => unsaved ?? recall('tables');

function save(all: Record<string, unknown>) {
  unsaved = remember('tables', all) ? undefined : all;
}

export const heldIds = () => Object.keys(tokens()).slice(-MOST);

export function keyOf(id: string): Key | undefined {
  const token = tokens()[id];
  return typeof token === 'string' ? { id, token } : undefined;
}

export function keep({ id, token }: Key, asGuest?: true) {
  save({ ...tokens(), [id]: token });
  remember('visits', { ...recall('visits'), [id]: asGuest });
}

export const keepAsGuest = (key: Key) => keep(key, true);

/** Whether the table is somebody else's, and so not this browser's to delete. */
export const isVisit = (id: string) => recall('visits')[id] === true;

export function forget(id: string) {
  const all = tokens();
  delete all[id];
  save(all);
  for (const name of ['visits', 'read']) remember(name, { ...recall(name), [id]: undefined });
}
