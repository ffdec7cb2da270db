import { settings } from '../lib/settings.svelte';
import { t } from './messages';

/** 0% and 100% are kept for certainties. */
export function wholePercent(chance: number): number {
  const isSure = chance < 1e-9 || chance > 1 - 1e-9;
  return Math.round(100 * (isSure ? chance : Math.min(Math.max(chance, 0.01), 0.99)));
}

export function percent(chance: number): string {
  return (wholePercent(chance) / 100).toLocaleString(settings.language, { style: 'percent' });
}

/** A risk, marked if it was sampled or is too slight to round to 1%. */
export function odds(chance: number, exact: boolean): string {
  return (chance < 0.005 ? '<' : exact ? '' : '≈') + percent(chance);
}

/** A change of chance, in points. */
export function points(change: number): string {
  const rounded = Math.round(100 * change);
  const signed = rounded.toLocaleString(settings.language, { signDisplay: 'exceptZero' });
  return t('review-points', { points: signed.replace('-', '−'), count: Math.abs(rounded) });
}
