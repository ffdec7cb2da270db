/** The tables that this browser holds: each one's token by its id, oldest first. */
import { api } from '../../transport/api';
import type { Key } from '../../transport/types';
import { fetchOwned } from './owner';
import { recall, remember } from '../../lib/storage';

// The most that the server takes in one request.
const MOST = 500;

let unsaved: Record<string, unknown> | undefined;
let exchanges = Promise.resolve();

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
  void backUp();
}

export const keepAsGuest = (key: Key) => keep(key, true);

/** Whether the table is somebody else's, and so not this browser's to delete. */
export const isVisit = (id: string) => recall('visits')[id] === true;

/** For a token that no longer opens anything. */
export function discard(id: string) {
  const all = tokens();
  delete all[id];
  save(all);
  for (const name of ['visits', 'read', 'teaching'])
    remember(name, { ...recall(name), [id]: undefined });
}

export function forget(id: string) {
  discard(id);
  void inTurn(() => api.forgetKey(id));
}

/**
 * Has the server's cookie remember these tokens, and gets back any that it knows and this page has
 * lost: Safari erases a page's storage after a week without a visit.
 */
export const backUp = () =>
  inTurn(async () => {
    const spares = await api.exchangeKeys(heldIds().flatMap((id) => keyOf(id) ?? []));
    const lost = spares.filter(({ id }) => !keyOf(id));
    if (!lost.length) return;
    save({ ...Object.fromEntries(lost.map(({ id, token }) => [id, token])), ...tokens() });
    const visits = lost.filter(({ guest }) => guest).map(({ id }) => [id, true]);
    remember('visits', { ...recall('visits'), ...Object.fromEntries(visits) });
  });

/** In order, so that the first sets the cookie for the rest. The next visit mends a failure. */
function inTurn(exchange: () => Promise<void>): Promise<void> {
  return (exchanges = exchanges.then(exchange).catch(() => {}));
}

/** The tables that this browser holds and, for the owner, all the others but its lessons. */
export async function shelfIds(): Promise<string[]> {
  const [owned] = await Promise.all([fetchOwned(), backUp()]);
  const lessons = Object.values(recall('lessons')).map((key) => (key as Key | null)?.id);
  const others = owned.filter((id) => !lessons.includes(id));
  return [...new Set([...Object.keys(tokens()), ...others])];
}
