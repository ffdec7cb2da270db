/** Deals that are fixed before the set-up: a friend's, or the day's. */
import { api } from '../../transport/api';
import { Refused } from '../../transport/refusals';
import type { Deal, ExpertResult, NewTable, Score } from '../../transport/types';
import type { OpenBox } from '../../components/game';
import { openBox } from '../library';

export interface FixedDeal extends Pick<Deal, 'options' | 'seed'> {
  /** The message that introduces it. */
  title: string;
  expert?: Promise<ExpertResult | null>;
  /** What the table remembers of where its deal came from. */
  origin: Pick<NewTable, 'daily' | 'challenge'>;
}

export function challengePath({ game, options, seed }: Deal, score?: Score): string {
  const fields = new URLSearchParams({ seed, options: JSON.stringify(options) });
  if (score) fields.set('score', JSON.stringify(score));
  return `/deal/${game}#${fields}`;
}

/** A link whose result was cut short or altered still gives its deal. */
function readScore(text: string | null): Score | null {
  try {
    const { name, won, turns, points = null } = JSON.parse(text ?? '');
    const isCount = (value: number) => Number.isInteger(value) && value >= 0 && value < 2 ** 31;
    const isSound = typeof name === 'string' && typeof won === 'boolean' && isCount(turns);
    return isSound && (points === null || isCount(points)) ? { name, won, turns, points } : null;
  } catch {
    return null;
  }
}

/** The server checks the seed and the options when the table is made. */
function readChallenge({ info }: OpenBox): FixedDeal {
  const fields = new URLSearchParams(location.hash.slice(1));
  try {
    const [seed, options] = [fields.get('seed'), JSON.parse(fields.get('options') ?? '')];
    if (seed && info.seats.includes(options.players)) {
      const challenge = { score: readScore(fields.get('score')) };
      return { title: 'deal-challenged', seed, options, origin: { challenge } };
    }
  } catch {
    // A link that was cut short is refused below.
  }
  throw new Refused(404, { code: 'no_deal', args: {} });
}

async function readDaily(game: string): Promise<FixedDeal> {
  // Swedish dates are written year, month, day. The day is the player's own, not Greenwich's.
  const day = new Date().toLocaleDateString('sv');
  const { options, seed } = await api.daily(game, day, false);
  const expert = expertIn(api.daily(game, day, true));
  return { title: 'deal-today', options, seed, expert, origin: { daily: day } };
}

/** The deal can be played without it. */
export const expertIn = (deal: Promise<Deal>) =>
  deal.then(
    ({ expert }) => expert,
    () => null,
  );

export async function openSetup(page: string, game: string) {
  const box = await openBox(game);
  if (page === 'daily') return { box, deal: await readDaily(game) };
  if (page === 'teach') return { box, isTaught: true };
  return { box, deal: page === 'deal' ? readChallenge(box) : undefined };
}
