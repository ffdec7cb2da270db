import { capital } from '../words';
import { kindOf } from './choices';
import { seatId } from './names';
import type { LiveTable } from './table.svelte';

/** The one line: what is happening, or else whose decision it is and what is wanted. */
export function promptLine(table: LiveTable): string {
  const { picker, view, t } = table;
  if (!table.connected) return t('table-reconnecting');
  if (table.frame) {
    const told = table.log.findLast((event) => table.tell(event));
    return (told && table.tell(told)) ?? '';
  }
  if (table.guide && !view.outcome) return table.guide.line;
  if (picker.picked.length) return capital(t(midMove(table)));
  const { to_act, prompt, seats } = view;
  if (to_act !== null) {
    const seat = seatId(to_act);
    if (!table.key) return capital(t('prompt-watching', { seat }));
    // A window in a bot's turn waits for people.
    if (seats[to_act].kind !== 'human' && !('why' in prompt.args)) {
      return capital(t('prompt-bot', { seat }));
    }
  }
  return capital(t(`prompt-${prompt.code}`, prompt.args));
}

/** The most precise message that the game has for the next touch. */
function midMove({ picker, box }: LiveTable): string {
  const lit = [...picker.lit];
  const kinds = [...new Set(lit.map(kindOf))].sort().join('-');
  const verbs = [...new Set(lit.flatMap((id) => picker.verbs(id)))].join('-');
  const ids = [`prompt-pick-${verbs}-${kinds}`, `prompt-pick-${kinds}`];
  return ids.find((id) => box.words.has(id)) ?? 'prompt-pick';
}
