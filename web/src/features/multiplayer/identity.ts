/** How this browser comes to be somebody at a table. */
import { api } from '../../transport/api';
import { newAttempt } from '../../transport/attempts';
import { isFinal, Refused } from '../../transport/refusals';
import type { Key, You } from '../../transport/types';
import { backUp, discard, keep, keepAsGuest, keyOf } from './tokens';
import { fetchOwned, ownedKey } from './owner';
import { recall, remember } from '../../lib/storage';
import { readClaim } from './links';

/** A token, and whom it stands for. */
export interface Identity {
  key: Key;
  you: You;
}

export type Wish =
  | { seat: number; body: { name: string } | { code: string } }
  | { seat: 'host'; body: { code: string } };

/** A wish as it was sent. It is stored until it is answered, since the answer is the only token. */
interface Sent {
  wish: Wish;
  token: string | undefined;
  attempt: string;
}

/** Nothing for a spectator, nor for a guest whose seat has gone elsewhere since the last visit. */
export async function identify(id: string): Promise<Identity | undefined> {
  const known = (await resume(id)) ?? (await recognise(id));
  const restored = backUp();
  if (known) return known;
  await Promise.all([restored, fetchOwned(id)]);
  return (await recognise(id)) ?? ((await isInvited(id)) ? undefined : enterAsOwner(id));
}

/** Takes a seat or the host's powers, for the token's person if there is one. */
export async function enter(id: string, wish: Wish, token?: string): Promise<Identity> {
  return (await resume(id)) ?? send(id, { wish, token, attempt: newAttempt() });
}

export async function enterAsOwner(id: string): Promise<Identity | undefined> {
  const key = ownedKey(id);
  if (!key) return;
  const you = await api.me(key);
  keep(key);
  return { key, you };
}

/** The owner may well be coming to sit down at a friend's table, and not to play as that friend. */
async function isInvited(id: string): Promise<boolean> {
  if (!ownedKey(id)) return false;
  const { seats, outcome, ended } = await api.table(id);
  const isVacant = !outcome && !ended && seats.some(({ kind }) => kind === 'open');
  return isVacant || readClaim(seats.length) !== undefined;
}

async function recognise(id: string): Promise<Identity | undefined> {
  const key = keyOf(id);
  try {
    return key && { key, you: await api.me(key) };
  } catch (error) {
    if (!(error instanceof Refused && error.status === 401)) throw error;
    discard(id);
  }
}

/** Sends again a wish whose answer never came, perhaps before a reload. */
async function resume(id: string): Promise<Identity | undefined> {
  const sent = recall('claims')[id] as Sent | undefined;
  try {
    return sent?.wish && (await send(id, sent));
  } catch (error) {
    if (!isFinal(error)) throw error;
  }
}

async function send(id: string, sent: Sent): Promise<Identity> {
  const note = (sent?: Sent) => remember('claims', { ...recall('claims'), [id]: sent });
  const { wish, token, attempt } = sent;
  note(sent);
  try {
    const key = await (wish.seat === 'host'
      ? api.takeHosting(id, wish.body, token, attempt)
      : api.takeSeat(id, wish.seat, wish.body, token, attempt));
    if (key.token !== token) keepAsGuest(key);
    const [you, view] = await Promise.all([api.me(key), api.table(id)]);
    // The host's personal link brings the table with it.
    if (you.person === view.host) keep(key);
    note();
    return { key, you };
  } catch (error) {
    if (isFinal(error)) note();
    throw error;
  }
}
