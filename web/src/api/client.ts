import type {
  Answer,
  Catalogue,
  Deal,
  ErasedChoice,
  GameReview,
  Grace,
  Hint,
  Key,
  Line,
  Link,
  Message,
  Moment,
  NewTable,
  PastEntry,
  RiskMap,
  SpareKey,
  Summary,
  TableView,
  You,
} from './types';

// A request sent on a dead connection must not hold the table for ever.
const PATIENCE = 30_000;
// A change is safe to send again, so its first answer isn't worth as long a wait.
const FIRST_PATIENCE = 8000;
// Before each repeat: together, long enough for a phone to change network or a server to restart.
const PAUSES = [200, 800, 2000];
// No answer, or a proxy's word that it got none.
const UNANSWERED = [0, 502, 504];
// The most tables that the server's shelf takes in one request.
const SHELF = 500;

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

/** Whether the request was turned down for good, and so is known to have had no effect. */
export const isFinal = (error: unknown) =>
  error instanceof Refused && error.status >= 400 && error.status < 500 && error.status !== 429;

/** Whether a refusal came from the line or the server's state, and not from what was asked. */
export const isPassing = ({ code }: Message) =>
  ['unreachable', 'storage_down', 'too_fast', 'host_is_here', 'host_just_left'].includes(code);

/** Names a request, so that the server knows it when it comes again. */
export const newAttempt = () => crypto.getRandomValues(new Uint32Array(6)).join('-');

async function call<T>(
  method: string,
  path: string,
  body?: object,
  token?: string,
  { attempt = '', patience = PATIENCE } = {},
): Promise<T> {
  const headers = new Headers();
  if (attempt) headers.set('Idempotency-Key', attempt);
  if (body) headers.set('Content-Type', 'application/json');
  if (token) headers.set('Authorization', `Bearer ${token}`);
  const response = await fetch(`/api${path}`, {
    method,
    headers,
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(patience),
  }).catch(() => {
    throw new Refused(0, { code: 'unreachable', args: {} });
  });
  // A 204 has no body, and a proxy's error page isn't JSON.
  const isText = response.ok && response.headers.get('Content-Type')?.startsWith('text/plain');
  const answer = await (isText ? response.text() : response.json()).catch(() => undefined);
  if (response.ok && (answer !== undefined || response.status === 204)) return answer;
  // An answer that was cut short is as good as none.
  const status = response.ok ? 0 : response.status;
  const code = UNANSWERED.includes(status) ? 'unreachable' : 'unexpected';
  throw new Refused(status, answer?.code ? answer : { code, args: {} });
}

/** The last change, if nobody knows what became of it: asking for it again is the same request. */
let inDoubt: { request: string; attempt: string } | undefined;

/** Sends a change until it is answered. However often it arrives, the server makes it once. */
async function send<T>(
  method: string,
  path: string,
  body?: object,
  token?: string,
  attempt?: string,
): Promise<T> {
  const request = JSON.stringify([method, path, body, token]);
  attempt ??= inDoubt?.request === request ? inDoubt.attempt : newAttempt();
  inDoubt = undefined;
  const began = Date.now();
  for (let tries = 0; ; tries++) {
    try {
      const patience = tries ? PATIENCE : FIRST_PATIENCE;
      return await call<T>(method, path, body, token, { attempt, patience });
    } catch (error) {
      const isLost = error instanceof Refused && UNANSWERED.includes(error.status);
      if (!isLost || tries === PAUSES.length || Date.now() - began > PATIENCE) {
        if (!isFinal(error)) inDoubt = { request, attempt };
        throw error;
      }
    }
    await new Promise((resolve) => setTimeout(resolve, PAUSES[tries]));
  }
}

async function shelf(ids: string[]): Promise<Summary[]> {
  const first = await call<Summary[]>('POST', '/shelf', { ids: ids.slice(0, SHELF) });
  return ids.length > SHELF ? [...first, ...(await shelf(ids.slice(SHELF)))] : first;
}

/** A table that is already gone is what was wanted, perhaps by an earlier try. */
async function remove({ id, token }: Key) {
  try {
    await send<void>('DELETE', `/tables/${id}`, undefined, token);
  } catch (error) {
    if (!(error instanceof Refused && error.status === 404)) throw error;
  }
}

export const api = {
  catalogue: () => call<Catalogue>('GET', '/games'),
  shelf,
  exchangeKeys: (keys: Key[]) => call<SpareKey[]>('POST', '/browser/keys', { keys }),
  forgetKey: (id: string) => send<void>('DELETE', `/browser/keys/${id}`),
  owned: (secret?: string, id?: string) =>
    call<Key[]>('GET', `/owner/keys${id ? `?id=${id}` : ''}`, undefined, secret),
  /** Its bots wait until the table's page lets them `begin`. */
  create: (table: NewTable) => send<Key>('POST', '/tables', { ...table, bots_wait: true }),
  begin: ({ id, token }: Key) => send<TableView>('POST', `/tables/${id}/begin`, undefined, token),
  table: (id: string) => call<TableView>('GET', `/tables/${id}`),
  log: (id: string) => call<Message[]>('GET', `/tables/${id}/log`),
  why: (id: string, picks: string[]) =>
    call<Message>(
      'GET',
      `/tables/${id}/why?${new URLSearchParams(picks.map((p) => ['picks', p]))}`,
    ),
  move: ({ id, token }: Key, version: number, move: string | string[], ask = false) =>
    send<TableView>('POST', `/tables/${id}/moves`, { version, move, ask }, token),
  undo: ({ id, token }: Key, version: number, step?: number) =>
    send<TableView>('POST', `/tables/${id}/undo`, { version, step }, token),
  entries: (id: string) => call<PastEntry[]>('GET', `/tables/${id}/entries`),
  sortErased: ({ id, token }: Key, version: number, choice: ErasedChoice) =>
    send<TableView>('POST', `/tables/${id}/erased`, { version, choice }, token),
  hold: ({ id, token }: Key, hold: boolean) =>
    send<void>('PUT', `/tables/${id}/hold`, { hold }, token),
  me: ({ id, token }: Key) => call<You>('GET', `/tables/${id}/me`, undefined, token),
  trust: ({ id, token }: Key, always_allow: boolean) =>
    send<void>('PUT', `/tables/${id}/me`, { always_allow }, token),
  answer: ({ id, token }: Key, number: number, answer: Answer) =>
    send<TableView>('POST', `/tables/${id}/consent`, { number, answer }, token),
  take(id: string, seat: number | 'host', body: object, token?: string, attempt?: string) {
    const place = seat === 'host' ? seat : `seats/${seat}`;
    return send<Key>('POST', `/tables/${id}/${place}/take`, body, token, attempt);
  },
  handOver: ({ id, token }: Key, seat: number, kind: string) =>
    send<TableView>('PUT', `/tables/${id}/seats/${seat}`, { kind }, token),
  personalCode: ({ id, token }: Key, seat: number) =>
    send<Link>('POST', `/tables/${id}/seats/${seat}/link`, undefined, token),
  hostCode: ({ id, token }: Key) => send<Link>('POST', `/tables/${id}/host/link`, undefined, token),
  next: ({ id, token }: Key) => call<string | null>('GET', `/tables/${id}/next`, undefined, token),
  offerNext: ({ id, token }: Key, next: Key) =>
    send<TableView>('PUT', `/tables/${id}/next`, next, token),
  grace: (id: string) => call<Grace>('GET', `/tables/${id}/stand-in`),
  standIn: ({ id, token }: Key) =>
    send<TableView>('POST', `/tables/${id}/stand-in`, undefined, token),
  chat: (id: string) => call<Line[]>('GET', `/tables/${id}/chat`),
  say: ({ id, token }: Key, text: string) =>
    send<Line>('POST', `/tables/${id}/chat`, { text }, token),
  coach: ({ id, token }: Key, coach: boolean) =>
    send<TableView>('PUT', `/tables/${id}/coach`, { coach }, token),
  hint: ({ id, token }: Key) => call<Hint>('GET', `/tables/${id}/hint`, undefined, token),
  risks: (id: string) => call<RiskMap>('GET', `/tables/${id}/risks`),
  review: (id: string, seat: number) =>
    call<GameReview>('GET', `/tables/${id}/review?seat=${seat}`),
  moment: (id: string, moves: number) => call<Moment>('GET', `/tables/${id}/moments/${moves}`),
  record: (id: string, moves: number) => call<string>('GET', `/tables/${id}/record?moves=${moves}`),
  deal: (id: string, expert: boolean) => call<Deal>('GET', `/tables/${id}/deal?expert=${expert}`),
  daily: (game: string, day: string, expert: boolean) =>
    call<Deal>('GET', `/daily/${game}?day=${day}&expert=${expert}`),
  end: ({ id, token }: Key) => send<TableView>('POST', `/tables/${id}/end`, undefined, token),
  remove,
};
