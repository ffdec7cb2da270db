import type { ReviewedDecision } from '../../transport/types';
import { percent } from '../../i18n/figures';
import { t } from '../../i18n/messages';

/** A decision's turn, with its chance of winning if there is one. */
export function momentTitle({ turn, win_chance }: ReviewedDecision): string {
  if (win_chance === null) return t('turn-number', { turn });
  return t('review-moment', { turn, chance: percent(win_chance) });
}
