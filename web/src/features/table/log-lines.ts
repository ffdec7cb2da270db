/** Joins the log's repeated events into one line. */
import type { Message } from '../../transport/types';
import type { Cue } from '../../components/game';

export interface LogLine {
  /** The place in the log of its first event. */
  index: number;
  event: Message;
  /** How often it happened, if it has no amount to add up. */
  times: number;
}

function areAlike(one: Message, other: Message, except?: string): boolean {
  const differs = (name: string) => String(one.args[name]) !== String(other.args[name]);
  return (
    one.code === other.code &&
    !Object.keys({ ...one.args, ...other.args }).some((name) => name !== except && differs(name))
  );
}

/** `breaks` are the places where a line must start: where a seat changed hands. */
export function logLines(
  log: readonly Message[],
  cues: Record<string, Cue>,
  breaks: number[],
): LogLine[] {
  const lines: LogLine[] = [];
  for (const [index, event] of log.entries()) {
    const last = lines.at(-1);
    const amount = cues[event.code]?.amount;
    if (!last || breaks.includes(index) || !areAlike(last.event, event, amount)) {
      lines.push({ index, event, times: 1 });
    } else if (amount) {
      const sum = Number(last.event.args[amount]) + Number(event.args[amount]);
      last.event = { code: event.code, args: { ...event.args, [amount]: sum } };
    } else {
      last.times++;
    }
  }
  return lines;
}
