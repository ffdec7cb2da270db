/** Every call to the tables. Routes, bodies and answers are checked against the OpenAPI document. */
import createClient from 'openapi-fetch';
// `http.ts`, or for the static site `site/index.ts`.
import { transport } from '#transport';
import { BASE } from '../lib/router.svelte';
import { refusalIn, Refused } from './refusals';
import type { paths } from './schema';
import type { Answer, ErasedChoice, GameReview, Key, NewTable, Schemas, Summary } from './types';

// The most tables that a shelf takes in one request.
const SHELF = 500;

export { transport };

const { GET, POST, PUT, DELETE } = createClient<paths>({
  baseUrl: BASE.href,
  fetch: transport.fetch,
});

async function answer<T>(call: Promise<{ data?: T; error?: unknown; response: Response }>) {
  const { data, error, response } = await call;
  if (!response.ok) throw refusalIn(response, error);
  return data as T;
}

const bearer = (token?: string) => (token ? { Authorization: `Bearer ${token}` } : {});
const at = (id: string) => ({ params: { path: { id } } });
const as = ({ id, token }: Key) => ({ ...at(id), headers: bearer(token) });
const inSeat = ({ id, token }: Key, seat: number) => ({
  params: { path: { id, seat } },
  headers: bearer(token),
});
const asking = <Query>(id: string, query: Query) => ({ params: { path: { id }, query } });

/** `attempt` names the request, for whoever must be able to send it again after a reload. */
const entering = (token: string | undefined, attempt: string) => ({
  ...bearer(token),
  'Idempotency-Key': attempt,
});

async function shelf(ids: string[]): Promise<Summary[]> {
  const first = await answer(POST('/api/shelf', { body: { ids: ids.slice(0, SHELF) } }));
  return ids.length > SHELF ? [...first, ...(await shelf(ids.slice(SHELF)))] : first;
}

/** A table that is already gone is what was wanted, perhaps by an earlier try. */
async function remove(key: Key) {
  try {
    await answer(DELETE('/api/tables/{id}', as(key)));
  } catch (error) {
    if (!(error instanceof Refused && error.status === 404)) throw error;
  }
}

export const api = {
  catalogue: () => answer(GET('/api/games')),
  shelf,
  remove,
  exchangeKeys: (keys: Key[]) => answer(POST('/api/browser/keys', { body: { keys } })),
  forgetKey: (id: string) => answer(DELETE('/api/browser/keys/{id}', at(id))),
  owned: (secret?: string, id?: string) =>
    answer(GET('/api/owner/keys', { params: { query: { id } }, headers: bearer(secret) })),

  /** Its bots wait until the table's page lets them `begin`. */
  create: (table: NewTable) => answer(POST('/api/tables', { body: { ...table, bots_wait: true } })),
  begin: (key: Key) => answer(POST('/api/tables/{id}/begin', as(key))),
  end: (key: Key) => answer(POST('/api/tables/{id}/end', as(key))),
  table: (id: string) => answer(GET('/api/tables/{id}', at(id))),
  log: (id: string) => answer(GET('/api/tables/{id}/log', at(id))),
  why: (id: string, picks: string[]) => answer(GET('/api/tables/{id}/why', asking(id, { picks }))),
  record: (id: string, moves?: number) =>
    answer(GET('/api/tables/{id}/record', { ...asking(id, { moves }), parseAs: 'text' })),

  move: (key: Key, version: number, move: string | string[], ask = false) =>
    answer(POST('/api/tables/{id}/moves', { ...as(key), body: { version, move, ask } })),
  undo: (key: Key, version: number, step?: number) =>
    answer(POST('/api/tables/{id}/undo', { ...as(key), body: { version, step } })),
  hold: (key: Key, hold: boolean) =>
    answer(PUT('/api/tables/{id}/hold', { ...as(key), body: { hold } })),
  entries: (id: string) => answer(GET('/api/tables/{id}/entries', at(id))),
  sortErased: (key: Key, version: number, choice: ErasedChoice) =>
    answer(POST('/api/tables/{id}/erased', { ...as(key), body: { version, choice } })),

  me: (key: Key) => answer(GET('/api/tables/{id}/me', as(key))),
  trust: (key: Key, always_allow: boolean) =>
    answer(PUT('/api/tables/{id}/me', { ...as(key), body: { always_allow } })),
  answer: (key: Key, number: number, reply: Answer) =>
    answer(POST('/api/tables/{id}/consent', { ...as(key), body: { number, answer: reply } })),
  takeSeat: (
    id: string,
    seat: number,
    body: { name?: string; code?: string },
    token: string | undefined,
    attempt: string,
  ) =>
    answer(
      POST('/api/tables/{id}/seats/{seat}/take', {
        params: { path: { id, seat } },
        headers: entering(token, attempt),
        body,
      }),
    ),
  takeHosting: (id: string, body: { code: string }, token: string | undefined, attempt: string) =>
    answer(
      POST('/api/tables/{id}/host/take', { ...at(id), headers: entering(token, attempt), body }),
    ),
  handOver: (key: Key, seat: number, kind: string) =>
    answer(PUT('/api/tables/{id}/seats/{seat}', { ...inSeat(key, seat), body: { kind } })),
  personalCode: (key: Key, seat: number) =>
    answer(POST('/api/tables/{id}/seats/{seat}/link', inSeat(key, seat))),
  hostCode: (key: Key) => answer(POST('/api/tables/{id}/host/link', as(key))),
  next: (key: Key) => answer(GET('/api/tables/{id}/next', as(key))),
  offerNext: (key: Key, next: Key) =>
    answer(PUT('/api/tables/{id}/next', { ...as(key), body: next })),
  grace: (id: string) => answer(GET('/api/tables/{id}/stand-in', at(id))),
  standIn: (key: Key) => answer(POST('/api/tables/{id}/stand-in', as(key))),
  chat: (id: string) => answer(GET('/api/tables/{id}/chat', at(id))),
  say: (key: Key, text: string) =>
    answer(POST('/api/tables/{id}/chat', { ...as(key), body: { text } })),

  coach: (key: Key, coach: boolean) =>
    answer(PUT('/api/tables/{id}/coach', { ...as(key), body: { coach } })),
  hint: (key: Key) => answer(GET('/api/tables/{id}/hint', as(key))),
  risks: (id: string) => answer(GET('/api/tables/{id}/risks', at(id))),
  review: (id: string, seat: number) =>
    answer(GET('/api/tables/{id}/review', asking(id, { seat }))) as Promise<GameReview>,
  moment: (id: string, moves: number) =>
    answer(GET('/api/tables/{id}/moments/{moves}', { params: { path: { id, moves } } })),
  deal: (id: string, expert: boolean) =>
    answer(GET('/api/tables/{id}/deal', asking(id, { expert }))),
  daily: (game: string, day: string, expert: boolean) =>
    answer(GET('/api/daily/{game}', { params: { path: { game }, query: { day, expert } } })),

  puzzles: (game: string) => answer(GET('/api/puzzles/{game}', { params: { path: { game } } })),
  verdict: (key: Key, body: Schemas['Try']) =>
    answer(POST('/api/tables/{id}/verdict', { ...as(key), body })),
  rollout: (id: string, body: Schemas['RolloutRequest']) =>
    answer(POST('/api/tables/{id}/rollout', { ...at(id), body })),
  edit: (body: Schemas['EditRequest']) => answer(POST('/api/positions', { body })),
  club: (body: Schemas['ClubRequest']) => answer(POST('/api/club', { body })),
  clubRecord: ({ id, token }: Key, number: number) =>
    answer(
      GET('/api/tables/{id}/club/{number}', {
        params: { path: { id, number } },
        headers: bearer(token),
        parseAs: 'text',
      }),
    ),
};
