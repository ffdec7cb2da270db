/** One's results at a game. */
import type { GameInfo, Summary } from '../../transport/types';
import { FEATURED } from '../setup/plan';
import { t, type Words } from '../../i18n/messages';

export interface Tally {
  label: string;
  won: number;
  played: number;
}

function tally(label: string, wins: boolean[]): Tally {
  return { label, won: wins.filter(Boolean).length, played: wins.length };
}

/** A team's, easiest first. */
function byDifficulty(info: GameInfo, tables: Summary[], words: Words): Tally[] {
  const wins = (some: Summary[]) => some.map(({ outcome }) => Boolean(outcome?.winners.length));
  if (!(FEATURED in info.options)) return [tally(t('box-cooperative'), wins(tables))];
  return info.options[FEATURED].map((level) =>
    tally(
      words.t(`${FEATURED}-${level}`),
      wins(tables.filter(({ options }) => options[FEATURED] === level)),
    ),
  ).filter(({ played }) => played);
}

/** Each person's, the best first. */
function byPerson(tables: Summary[]): Tally[] {
  const wins = new Map<string, boolean[]>();
  for (const { seats, outcome } of tables) {
    for (const [index, { kind }] of seats.entries()) {
      if (kind !== 'human') continue;
      const name = seatName(seats, index);
      wins.set(name, [...(wins.get(name) ?? []), Boolean(outcome?.winners.includes(index))]);
    }
  }
  return [...wins].map((person) => tally(...person)).sort((a, b) => b.won - a.won);
}

export const seatName = (seats: Summary['seats'], index: number) =>
  seats[index].name || t('seat-numbered', { number: index + 1 });

export const tallies = (info: GameInfo, tables: Summary[], words: Words) =>
  info.cooperative ? byDifficulty(info, tables, words) : byPerson(tables);
