/** Which puzzle comes next, and what a try does to the player's rating. */
import { api } from '../../transport/api';
import { Refused } from '../../transport/refusals';
import type { Puzzle } from '../../transport/types';
import { boxes } from '../library';
import { addDrill } from './drills';
import { readProgress, updateProgress } from './progress';

const FIRST = { rating: 1000, tries: 0 };
// The next puzzle is one of so many that are nearest to the player's rating.
const CHOICE = 6;
const DAY = 86_400_000;
// A prime, so that days go through every puzzle before one comes back.
const STRIDE = 7919;

export const ratingIn = (game: string) => (readProgress().ratings[game] ?? FIRST).rating;

/** Elo's rule, moving faster while little is known. Only a first try counts. */
export function recordPuzzle(puzzle: Puzzle, isRight: boolean) {
  const game = String(puzzle.position.game);
  updateProgress(({ puzzles, ratings }) => {
    if (puzzle.id in puzzles) return;
    const { rating, tries } = ratings[game] ?? FIRST;
    const expected = 1 / (1 + 10 ** ((puzzle.rating - rating) / 400));
    const step = Math.max(100 - 5 * tries, 30) * (Number(isRight) - expected);
    puzzles[puzzle.id] = isRight;
    ratings[game] = { rating: Math.round(rating + step), tries: tries + 1 };
  });
  if (!isRight) addDrill(puzzle);
}

function nextOf(all: Puzzle[], game: string): Puzzle | undefined {
  const [{ puzzles: tried }, rating] = [readProgress(), ratingIn(game)];
  const fresh = all.filter(({ id }) => !(id in tried));
  const gap = (puzzle: Puzzle) => Math.abs(puzzle.rating - rating);
  const near = (fresh.length ? fresh : all).sort((a, b) => gap(a) - gap(b)).slice(0, CHOICE);
  return near[Math.floor(Math.random() * near.length)];
}

/** The games take turns. The day is the player's own. */
async function ofTheDay(): Promise<Puzzle> {
  const day = Date.parse(new Date().toLocaleDateString('sv')) / DAY;
  const games = await boxes();
  const all = await api.puzzles(games[day % games.length].info.name);
  return all[(Math.floor(day / games.length) * STRIDE) % all.length];
}

/** `name` is a puzzle's id, a game for the next that suits the player, or `today`. */
export async function findPuzzle(name: string): Promise<Puzzle> {
  if (name === 'today') return ofTheDay();
  const [game] = name.split('-');
  const all = await api.puzzles(game);
  const found = name === game ? nextOf(all, game) : all.find(({ id }) => id === name);
  if (!found) throw new Refused(404, { code: 'no_such_page', args: {} });
  return found;
}
