import { capital } from '../words';
import { kindOf } from './choices';
import type { LiveTable } from './table.svelte';

/** The one line: what is happening, or else whose decision it is and what is wanted. */
export function promptLine(table: LiveTable): string {
  const { picker, view, t } = table;
  if (!table.connected) return t('table-reconnecting');
  if (table.frame) {
    const told = table.log.findLast((event) => table.tell(event));
    return (told && table.tell(told)) ?? '';
  }
  if (picker.picked.length) {
    const kinds = [...new Set([...picker.lit].map(kindOf))].sort();
    const id = `prompt-pick-${kinds.join('-')}`;
    return capital(t(table.box.words.has(id) ? id : 'prompt-pick'));
  }
  return capital(t(`prompt-${view.prompt.code}`, view.prompt.args));
}
