import type {
  Answer,
  Catalogue,
  Deal,
  ErasedChoice,
  GameReview,
  Hint,
  Key,
  Line,
  Link,
  Message,
  Moment,
  NewTable,
  PastEntry,
  RiskMap,
  Summary,
  TableView,
  You,
} from './types';

// A request sent on a dead connection must not hold the table for ever.
const PATIENCE = 30_000;

/** The server said no, or said nothing. */
export class Refused extends Error {
  constructor(
    readonly status: number,
    readonly said: Message,
  ) {
    super(said.code);
  }
}

/** What to tell the player about anything that was thrown. */
export function explain(error: unknown): Message {
  if (error instanceof Refused) return error.said;
  console.error(error);
  return { code: 'unexpected', args: {} };
}

async function call<T>(method: string, path: string, body?: object, token?: string): Promise<T> {
  const headers = new Headers();
  if (body) headers.set('Content-Type', 'application/json');
  if (token) headers.set('Authorization', `Bearer ${token}`);
  const response = await fetch(`/api${path}`, {
    method,
    headers,
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE),
  }).catch(() => {
    throw new Refused(0, { code: 'unreachable', args: {} });
  });
  // A 204 has no body, and a proxy's error page isn't JSON.
  const isText = response.ok && response.headers.get('Content-Type')?.startsWith('text/plain');
  const answer = await (isText ? response.text() : response.json()).catch(() => undefined);
  if (response.ok && (answer !== undefined || response.status === 204)) return answer;
  throw new Refused(response.status, answer?.code ? answer : { code: 'unexpected', args: {} });
}

export const api = {
  catalogue: () => call<Catalogue>('GET', '/games'),
  shelf: (ids: string[]) => call<Summary[]>('POST', '/shelf', { ids }),
  /** Its bots wait until the table's page lets them `begin`. */
  create: (table: NewTable) => call<Key>('POST', '/tables', { ...table, bots_wait: true }),
  begin: ({ id, token }: Key) => call<TableView>('POST', `/tables/${id}/begin`, undefined, token),
  table: (id: string) => call<TableView>('GET', `/tables/${id}`),
  log: (id: string) => call<Message[]>('GET', `/tables/${id}/log`),
  why: (id: string, picks: string[]) =>
    call<Message>(
      'GET',
      `/tables/${id}/why?${new URLSearchParams(picks.map((p) => ['picks', p]))}`,
    ),
  move: ({ id, token }: Key, version: number, move: string | string[], ask = false) =>
    call<TableView>('POST', `/tables/${id}/moves`, { version, move, ask }, token),
  undo: ({ id, token }: Key, version: number, step?: number) =>
    call<TableView>('POST', `/tables/${id}/undo`, { version, step }, token),
  entries: (id: string) => call<PastEntry[]>('GET', `/tables/${id}/entries`),
  sortErased: ({ id, token }: Key, version: number, choice: ErasedChoice) =>
    call<TableView>('POST', `/tables/${id}/erased`, { version, choice }, token),
  hold: ({ id, token }: Key, hold: boolean) =>
    call<void>('PUT', `/tables/${id}/hold`, { hold }, token),
  me: ({ id, token }: Key) => call<You>('GET', `/tables/${id}/me`, undefined, token),
  trust: ({ id, token }: Key, always_allow: boolean) =>
    call<void>('PUT', `/tables/${id}/me`, { always_allow }, token),
  answer: ({ id, token }: Key, number: number, answer: Answer) =>
    call<TableView>('POST', `/tables/${id}/consent`, { number, answer }, token),
  take: (id: string, seat: number, claim: { name: string } | { code: string }, token?: string) =>
    call<Key>('POST', `/tables/${id}/seats/${seat}/take`, claim, token),
  handOver: ({ id, token }: Key, seat: number, kind: string) =>
    call<TableView>('PUT', `/tables/${id}/seats/${seat}`, { kind }, token),
  personalCode: ({ id, token }: Key, seat: number) =>
    call<Link>('POST', `/tables/${id}/seats/${seat}/link`, undefined, token),
  hostCode: ({ id, token }: Key) => call<Link>('POST', `/tables/${id}/host/link`, undefined, token),
  takeHosting: (id: string, code: string, token?: string) =>
    call<Key>('POST', `/tables/${id}/host/take`, { code }, token),
  next: ({ id, token }: Key) => call<string | null>('GET', `/tables/${id}/next`, undefined, token),
  offerNext: ({ id, token }: Key, next: Key) =>
    call<TableView>('PUT', `/tables/${id}/next`, next, token),
  chat: (id: string) => call<Line[]>('GET', `/tables/${id}/chat`),
  say: ({ id, token }: Key, text: string) =>
    call<Line>('POST', `/tables/${id}/chat`, { text }, token),
  coach: ({ id, token }: Key, coach: boolean) =>
    call<TableView>('PUT', `/tables/${id}/coach`, { coach }, token),
  hint: ({ id, token }: Key) => call<Hint>('GET', `/tables/${id}/hint`, undefined, token),
  risks: (id: string) => call<RiskMap>('GET', `/tables/${id}/risks`),
  review: (id: string, seat: number) =>
    call<GameReview>('GET', `/tables/${id}/review?seat=${seat}`),
  moment: (id: string, moves: number) => call<Moment>('GET', `/tables/${id}/moments/${moves}`),
  record: (id: string, moves: number) => call<string>('GET', `/tables/${id}/record?moves=${moves}`),
  deal: (id: string, expert: boolean) => call<Deal>('GET', `/tables/${id}/deal?expert=${expert}`),
  daily: (game: string, day: string, expert: boolean) =>
    call<Deal>('GET', `/daily/${game}?day=${day}&expert=${expert}`),
  end: ({ id, token }: Key) => call<TableView>('POST', `/tables/${id}/end`, undefined, token),
  remove: ({ id, token }: Key) => call<void>('DELETE', `/tables/${id}`, undefined, token),
};
