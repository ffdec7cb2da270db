import { t } from '../../i18n/messages';
import { api } from '../../transport/api';
import { Refused } from '../../transport/refusals';
import type { PlannedMove, RolloutProgress, Schemas } from '../../transport/types';

export const GAMES = 400;
/** Where the coach's own chance was never measured, so many games stand in for it. */
export const GAMES_FOR_A_CHANCE = 60;
// In milliseconds.
const PAUSE_WHEN_BUSY = 2000;

export const textsOf = (plan: PlannedMove[]) => plan.map(({ text }) => text);

/** Results as they come, until `games` have been played with each plan. */
export async function* rollOut(
  id: string,
  request: Schemas['RolloutRequest'] & { games: number },
): AsyncGenerator<RolloutProgress> {
  for (let games = 0; games < request.games;) {
    try {
      const progress = await api.rollout(id, request);
      games = progress.games;
      yield progress;
    } catch (error) {
      if (!(error instanceof Refused && ['too_fast', 'coach_busy'].includes(error.said.code))) {
        throw error;
      }
      await new Promise((resolve) => setTimeout(resolve, PAUSE_WHEN_BUSY));
    }
  }
}

/** Whether the first plan is behind, with an interval clear of zero. */
export const isConfirmed = ({ results }: RolloutProgress) => results[0].gap_interval[1] < 0;

/** What `Rollouts` takes to put a plan that was played beside a better one. */
export const againstBetter = (at: number, played: string[], better: PlannedMove[]) => ({
  at,
  plans: [played, textsOf(better)],
  labels: [t('rollout-played'), t('rollout-better')],
  judges: true,
});
