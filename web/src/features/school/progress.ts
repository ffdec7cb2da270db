/** What a player has learnt. It is stored, and in the shelf's backup: a new form needs a migration. */
import type { CardInput } from 'ts-fsrs';
import { recall, remember } from '../../lib/storage';
import type { Grade, Puzzle } from '../../transport/types';

const VERSION = 1;

/** A position to solve. With no goal, the point is to do as well as the solution. */
export type Problem = Pick<Puzzle, 'id' | 'position' | 'solution'> &
  Partial<Pick<Puzzle, 'goal' | 'proof' | 'theme' | 'rating'>>;

export interface Drill {
  problem: Problem;
  card: CardInput;
}

export interface StudiedGame {
  game: string;
  ended: string;
  grade: Grade | null;
  /** Whether its costly decisions have all been rolled out. */
  isChecked: boolean;
}

export interface Progress {
  version: number;
  /** By game. */
  ratings: Record<string, { rating: number; tries: number }>;
  /** By id, whether each was solved at the first try. */
  puzzles: Record<string, boolean>;
  drills: Record<string, Drill>;
  /** By table. */
  games: Record<string, StudiedGame>;
}

const isMapping = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const isTime = (value: unknown) => !Number.isNaN(Date.parse(String(value)));

/** Keeps the entries that have the right form, so that one damaged entry loses no other. */
function sound<T>(entries: unknown, isSound: (entry: T) => unknown): Record<string, T> {
  const all = Object.entries(isMapping(entries) ? entries : {}) as [string, T][];
  return Object.fromEntries(all.filter(([, entry]) => entry !== null && isSound(entry)));
}

function read(stored: Record<string, unknown>): Progress {
  return {
    ...stored,
    version: Number(stored.version) || VERSION,
    ratings: sound(stored.ratings, ({ rating, tries }) => [rating, tries].every(Number.isFinite)),
    puzzles: sound(stored.puzzles, (solved) => typeof solved === 'boolean'),
    drills: sound(
      stored.drills,
      ({ problem, card }) => isMapping(problem?.position) && problem.solution && isTime(card?.due),
    ),
    games: sound(
      stored.games,
      ({ ended, grade }) =>
        isTime(ended) &&
        (!grade || (Number.isFinite(grade.cost_per_turn) && isMapping(grade.kinds))),
    ),
  };
}

// Where the browser keeps nothing, it lasts as long as the page.
let unsaved: Progress | undefined;

export const readProgress = () => unsaved ?? read(recall('school'));

export const isProgressKept = () => unsaved === undefined;

/** Reads afresh, since another tab may have written. What a newer release stored is left alone. */
export function updateProgress(change: (progress: Progress) => void) {
  const progress = readProgress();
  change(progress);
  unsaved = progress.version === VERSION && remember('school', progress) ? undefined : progress;
}

/** Adds a backup's. Where both have an entry, the one with more work behind it stays. */
export function mergeProgress(saved: unknown) {
  if (!isMapping(saved)) return;
  const other = read(saved);
  updateProgress((own) => {
    own.puzzles = { ...other.puzzles, ...own.puzzles };
    own.games = { ...other.games, ...own.games };
    for (const [game, rating] of Object.entries(other.ratings)) {
      if (rating.tries > (own.ratings[game]?.tries ?? 0)) own.ratings[game] = rating;
    }
    for (const [id, drill] of Object.entries(other.drills)) {
      if (drill.card.reps > (own.drills[id]?.card.reps ?? -1)) own.drills[id] = drill;
    }
  });
}
