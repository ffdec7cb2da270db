/** What a toy library is asked: "three children, 45 minutes, cooperative". */
import type { GameInfo } from '../../transport/types';

export interface Filters {
  players?: number;
  /** The youngest player's. */
  age?: number;
  minutes?: number;
  kind?: string;
}

const YOUNGEST = 6;

const kindOf = ({ cooperative }: GameInfo) => (cooperative ? 'cooperative' : 'competitive');

const span = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, index) => from + index);

/** The answers that make a difference with these games. */
export function answers(games: GameInfo[]) {
  const players = games.flatMap((game) => game.players);
  return {
    players: span(Math.min(...players), Math.max(...players)),
    age: span(YOUNGEST, Math.max(...games.map(({ age }) => age))),
    minutes: [...new Set(games.map(({ minutes }) => minutes))].sort((a, b) => a - b),
    kind: [...new Set(games.map(kindOf))],
  };
}

export function suits(game: GameInfo, { players, age, minutes, kind }: Filters): boolean {
  return (
    (!players || game.players.includes(players)) &&
    (!age || game.age <= age) &&
    (!minutes || game.minutes <= minutes) &&
    (!kind || kindOf(game) === kind)
  );
}
