/** Takes a table's company to a new one: the same seats, names and bots. */
import { newAttempt } from '../../transport/attempts';
import { api } from '../../transport/api';
import type { NewTable } from '../../transport/types';
import { keep, keepAsGuest, keyOf } from '../multiplayer/tokens';
import { go } from '../../lib/router.svelte';
import type { LiveTable } from '../table/table.svelte';

/** Other people's seats are left open under their names, and the old table invites them. */
export async function playAgain({ view, multiplayer, key }: LiveTable, game: Partial<NewTable>) {
  const seats = view.seats.map(({ kind, person }, seat) =>
    person === null ? kind : multiplayer.holds(seat) || !key ? 'human' : 'open',
  );
  const names = view.seats.map(({ name }) => name);
  const next = await api.create({ game: view.game, ...game, seats, names, consent: true });
  keep(next);
  if (key && seats.includes('open')) await api.offerNext(key, next);
  go(`/t/${next.id}`);
}

/** The table that the players are invited to, and this person's seats that are still open there. */
export async function nextTable({ view, multiplayer, key }: LiveTable) {
  const id = key && (await api.next(key));
  if (!id) return undefined;
  const { seats, outcome, ended } = await api.table(id);
  const isWaiting = (at: number) => multiplayer.holds(at) && seats[at]?.kind === 'open';
  return { id, waiting: outcome || ended ? [] : [...view.seats.keys()].filter(isWaiting) };
}

export async function joinNextTable(table: LiveTable) {
  const next = await nextTable(table);
  if (!next) return;
  for (const seat of next.waiting) {
    const { name } = table.view.seats[seat];
    const held = keyOf(next.id);
    const key = await api.takeSeat(next.id, seat, { name }, held?.token, newAttempt());
    if (key.token !== held?.token) keepAsGuest(key);
  }
  go(`/t/${next.id}`);
}
