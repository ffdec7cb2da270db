/** The transport to a server. A change is sent until it is answered, and counts once. */
import { BASE } from '../lib/router.svelte';
import { newAttempt } from './attempts';
import { isFinal, refusalIn, Refused } from './refusals';
import { Socket } from './socket';
import type { Transport } from './transport';

// A request sent on a dead connection must not hold the table for ever.
const PATIENCE = 30_000;
// A change is safe to send again, so its first answer isn't worth as long a wait.
const FIRST_PATIENCE = 8000;
// Before each repeat: together, long enough for a phone to change network or a server to restart.
const PAUSES = [200, 800, 2000];
// A proxy's word that it got no answer.
const UNANSWERED = [502, 504];

/** The last change, if nobody knows what became of it: asking for it again is the same request. */
let inDoubt: { request: string; attempt: string } | undefined;

/** Reads the whole answer, since one that is cut short is as good as none. */
async function once(request: Request, patience: number): Promise<Response> {
  try {
    const response = await fetch(request, { signal: AbortSignal.timeout(patience) });
    await response.clone().arrayBuffer();
    if (!UNANSWERED.includes(response.status)) return response;
  } catch {
    // Refused below.
  }
  throw new Refused(0, { code: 'unreachable', args: {} });
}

async function untilAnswered(request: Request): Promise<Response> {
  const { method, url, headers } = request;
  const body = await request.text();
  const name = JSON.stringify([method, url, body, headers.get('Authorization')]);
  const attempt =
    headers.get('Idempotency-Key') ?? (inDoubt?.request === name ? inDoubt.attempt : newAttempt());
  headers.set('Idempotency-Key', attempt);
  inDoubt = undefined;
  const began = Date.now();
  for (let tries = 0; ; tries++) {
    const copy = new Request(url, { method, headers, body: body || undefined });
    try {
      const response = await once(copy, tries ? PATIENCE : FIRST_PATIENCE);
      if (!response.ok && !isFinal(refusalIn(response, null))) inDoubt = { request: name, attempt };
      return response;
    } catch (error) {
      if (tries === PAUSES.length || Date.now() - began > PATIENCE) {
        inDoubt = { request: name, attempt };
        throw error;
      }
    }
    await new Promise((resolve) => setTimeout(resolve, PAUSES[tries]));
  }
}

async function readTable(id: string) {
  const response = await once(new Request(`${BASE.href}api/tables/${id}`), PATIENCE);
  const body = await response.json().catch(() => null);
  if (!response.ok) throw refusalIn(response, body);
  return body;
}

// These are posted for their length, and change no table.
const isRead = ({ method, url }: Request) =>
  method === 'GET' || /\/(shelf|keys|verdict|rollout|positions|club)$/.test(url);

export const transport: Transport = {
  fetch: (request) => (isRead(request) ? once(request, PATIENCE) : untilAnswered(request)),
  follow: (id, follower) => new Socket(id, follower, () => readTable(id)),
};
