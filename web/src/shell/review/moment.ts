import type { ReviewedDecision } from '../../api/types';
import { percent } from '../coach/figures';
import { t } from '../words';

/** A decision's turn, with its chance of winning if there is one. */
export function momentTitle({ turn, win_chance }: ReviewedDecision): string {
  if (win_chance === null) return t('turn-number', { turn });
  return t('review-moment', { turn, chance: percent(win_chance) });
}
