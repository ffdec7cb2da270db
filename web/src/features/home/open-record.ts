/** Makes a table out of a record in a file. */
import { api } from '../../transport/api';
import { Refused } from '../../transport/refusals';
import type { Key, Message } from '../../transport/types';
import { openBox } from '../library';
import { namer, nameSeat, seatId } from '../../components/names';
import { commonWords, t } from '../../i18n/messages';

// The server's limit, in characters of up to four bytes.
export const LONGEST = 500_000;

async function decode(file: File): Promise<string> {
  if (file.size > 4 * LONGEST) {
    throw new Refused(0, { code: 'record_too_long', args: { count: LONGEST } });
  }
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Refused(0, { code: 'not_utf8', args: {} });
  }
}

export const openRecord = async (file: File): Promise<Key> => openText(await decode(file));

/** A record that names its seats came from a table, and keeps that table's settings. */
export const openText = (record: string): Promise<Key> =>
  api.create(/^\s*seats\b/im.test(record) ? { record } : { record, consent: true });

export interface Fault {
  /** A function, so that it follows a change of language. */
  say(): string;
  /** The line at fault, as it stands in the file. */
  quote?: string;
}

/** An illegal move is refused in the words of the record's game. */
export async function faultIn(file: File, why: Message): Promise<Fault> {
  const { line } = why.args;
  if (typeof line !== 'number') return { say: () => commonWords.error(why) };
  const text = await file.text();
  const [, name = ''] = text.toLowerCase().match(/^[ \t]*game[ \t]+(\w+)/m) ?? [];
  const box = await openBox(name).catch(() => undefined);

  function cause(): string {
    if (!box) return commonWords.error(why);
    const { words, game, info } = box;
    const seats = Array.from({ length: Math.max(...info.seats) }, (_, index) => [
      seatId(index),
      nameSeat(words, index, ''),
    ]);
    return words.error(why, namer(words, game, Object.fromEntries(seats)));
  }

  return {
    say: () => t('record-line', { line, cause: cause() }),
    quote: text.split(/\r\n?|\n/)[line - 1],
  };
}
