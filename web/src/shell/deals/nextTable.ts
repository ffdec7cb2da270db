/** Takes a table's company to a new one: the same seats, names and bots. */
import { api } from '../../api/client';
import type { NewTable } from '../../api/types';
import { keep, keepAsGuest, keyOf } from '../keys';
import { go } from '../router.svelte';
import type { LiveTable } from '../table/table.svelte';

/** Other people's seats are left open under their names, and the old table invites them. */
export async function playAgain({ view, company, key }: LiveTable, game: Partial<NewTable>) {
  const seats = view.seats.map(({ kind, person }, seat) =>
    person === null ? kind : company.holds(seat) || !key ? 'human' : 'open',
  );
  const names = view.seats.map(({ name }) => name);
  const next = await api.create({ game: view.game, ...game, seats, names, consent: true });
  keep(next);
  if (key && seats.includes('open')) await api.offerNext(key, next);
  go(`/t/${next.id}`);
}

/** The table that the players are invited to, and this person's seats that are still open there. */
export async function nextTable({ view, company, key }: LiveTable) {
  const id = key && (await api.next(key));
  if (!id) return undefined;
  const { seats, outcome, ended } = await api.table(id);
  const isWaiting = (at: number) => company.holds(at) && seats[at]?.kind === 'open';
  return { id, waiting: outcome || ended ? [] : [...view.seats.keys()].filter(isWaiting) };
}

export async function joinNextTable(table: LiveTable) {
  const next = await nextTable(table);
  if (!next) return;
  for (const seat of next.waiting) {
    const held = keyOf(next.id);
    const key = await api.take(next.id, seat, { name: table.view.seats[seat].name }, held?.token);
    if (key.token !== held?.token) keepAsGuest(key);
  }
  go(`/t/${next.id}`);
}
