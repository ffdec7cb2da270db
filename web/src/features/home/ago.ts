import { settings } from '../../lib/settings.svelte';
import { t } from '../../i18n/messages';

const MINUTES = { year: 525_600, month: 43_200, week: 10_080, day: 1440, hour: 60, minute: 1 };

/** "3 hours ago", in the reader's language. */
export function ago(time: string): string {
  const minutes = (Date.now() - Date.parse(time)) / 60_000;
  const units = Object.keys(MINUTES) as (keyof typeof MINUTES)[];
  const unit = units.find((one) => minutes >= MINUTES[one]);
  if (!unit) return t('just-now');
  const format = new Intl.RelativeTimeFormat(settings.language, { numeric: 'auto' });
  return format.format(-Math.floor(minutes / MINUTES[unit]), unit);
}
