/** What seats and the game's things are called. */
import type { Game } from './game';
import { capital, commonWords, type Forms, type Namer, type Words } from '../i18n/messages';

// French elides before these ("d’Anne"). An h or a y may go either way, and reads well unelided.
const VOWEL = /^[aeiouæœ]/i;

export const seatId = (index: number) => `p${index + 1}`;

/** A bot that the server's owner brought has no message of its own. */
export function botName(bot: string): string {
  if (commonWords.has(`bot-${bot}`)) return commonWords.t(`bot-${bot}`);
  return commonWords.t('brought-bot', { name: capital(bot.replaceAll('_', ' ')) });
}

export interface SeatName {
  /** On its own, as over a hand. */
  label: string;
  /** In a sentence. */
  forms: Forms;
}

export function nameSeat(words: Words, index: number, name: string, persona?: string): SeatName {
  const start = VOWEL.test(name.normalize('NFD')) ? 'vowel' : 'consonant';
  const numbered = words.forms('seat-numbered', { number: index + 1 });
  const forms = name
    ? words.forms('seat-named', { name, start })
    : ((persona ? words.forms(persona) : undefined) ?? numbered);
  const { '': label = '', _the = label, _to = label, _of = label } = forms ?? {};
  return { label: name || capital(label), forms: { '': _the, _to, _of } };
}

export function namer(words: Words, game: Game, seats: Record<string, SeatName>): Namer {
  return (argument, value) =>
    Object.hasOwn(seats, value)
      ? seats[value].forms
      : words.forms(`${game.kinds?.[argument] ?? argument}-${value}`);
}
