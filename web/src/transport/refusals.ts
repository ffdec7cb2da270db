import type { Message } from './types';

/** The table said no, or said nothing. */
export class Refused extends Error {
  constructor(
    readonly status: number,
    readonly said: Message,
  ) {
    super(said.code);
  }
}

/** The refusal in an answer that isn't a success. A proxy's error page has none. */
export function refusalIn({ status }: Response, body: unknown): Refused {
  const isOurs = typeof body === 'object' && body !== null && 'code' in body;
  return new Refused(status, isOurs ? (body as Message) : { code: 'unexpected', args: {} });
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
