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

export const signedPoints = (change: number) =>
  Math.round(100 * change)
    .toLocaleString(settings.language, { signDisplay: 'exceptZero' })
    .replace('-', '−');

/** A change of chance, in points. */
export const points = (change: number) =>
  t('review-points', { points: signedPoints(change), count: Math.abs(Math.round(100 * change)) });

export const tenths = (value: number) =>
  value.toLocaleString(settings.language, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
