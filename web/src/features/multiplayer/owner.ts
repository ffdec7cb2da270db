/** The owner's link, and the keys that it gives to every table of the server. */
import { api } from '../../transport/api';
import { isFinal } from '../../transport/refusals';
import type { Key } from '../../transport/types';
import { IS_SITE, replace } from '../../lib/router.svelte';
import { recall, remember } from '../../lib/storage';

const owned = new Map<string, Key>();
let unsaved: string | undefined;

/** Keeps the link's secret, and takes it out of the address bar. */
export async function followOwnersLink() {
  const secret = location.hash.slice(1);
  try {
    // Anything else is no secret of ours, and might not fit in a header.
    await api.owned(/^[\w-]+$/.test(secret) ? secret : undefined);
  } catch (error) {
    // Otherwise, trying again needs it.
    if (isFinal(error)) replace();
    throw error;
  }
  unsaved = remember('owner', { secret }) ? undefined : secret;
  replace('/');
}

/** Asks for the keys to one table, or to all, and returns their ids. Other browsers get none. */
export async function fetchOwned(id?: string): Promise<string[]> {
  // On the static site, every table is this browser's.
  const secret = IS_SITE ? '' : (unsaved ?? recall('owner').secret);
  if (typeof secret !== 'string') return [];
  try {
    const keys = await api.owned(secret, id);
    for (const key of keys) owned.set(key.id, key);
    return keys.map((key) => key.id);
  } catch (error) {
    if (!isFinal(error)) throw error;
    // The link has been replaced. The browser's own tables still open.
    unsaved = undefined;
    remember('owner', {});
    owned.clear();
    return [];
  }
}

/** It stands for the table's host. */
export const ownedKey = (id: string) => owned.get(id);
