import { capital } from '../../i18n/messages';
import { kindOf } from './choices';
import { seatId } from '../../components/names';
import type { LiveTable } from './table.svelte';

/** The one line: what is happening, or else whose decision it is and what is wanted. */
export function promptLine(table: LiveTable): string {
  const { view, t } = table;
  if (!table.connected) return t('table-reconnecting');
  if (table.multiplayer.pointing) return t('prompt-pointing');
  if (table.frame) {
    const { code, args } = table.frame;
    if (table.playback.withheld) return capital(t(`event-${code}.suspense`, args));
    const told = table.log.findLast((event) => table.tell(event));
    return (told && table.tell(told)) ?? '';
  }
  if (table.teacher.isChecking) return table.t('coach-thinking');
  const { guide } = table;
  if (!guide || view.outcome) return ownLine(table);
  // A goal alone wouldn't say that a card must first be discarded.
  const isForced = guide.isOpenPlay && !view.moves.some(({ verb }) => verb === 'end');
  return isForced ? `${guide.line} ${ownLine(table)}` : guide.line;
}

function ownLine(table: LiveTable): string {
  const { picker, view, t } = table;
  if (picker.picked.length) return capital(t(midMove(table)));
  if (table.key && view.prompt.args.why === 'quiet') {
    return t(view.entry ? 'beside-window' : 'beside-bots');
  }
  return capital(forOthers(table) ?? t(`prompt-${view.prompt.code}`, view.prompt.args));
}

/** What to say while the table waits for somebody else. */
function forOthers({ view, multiplayer, t }: LiveTable): string | undefined {
  const { to_act, prompt, asking, waiting } = view;
  if (to_act === null) return;
  const seat = seatId(to_act);
  const seats = waiting.length ? waiting.map(seatId) : [seat];
  const offline = waiting.filter((one) => multiplayer.absent.includes(one)).map(seatId);
  // In a window, there is something to do about it: continue.
  const isStuck = asking?.asked.length || !('why' in prompt.args);
  if (offline.length && isStuck && !multiplayer.awaited) {
    return t(multiplayer.key ? 'prompt-offline' : 'prompt-offline.watching', { seats: offline });
  }
  if (asking?.asked.length) return t('prompt-asking', { seats });
  // A window that waits for nobody is any player's to close.
  if (multiplayer.awaited || (multiplayer.key && !waiting.length)) return;
  if (!('why' in prompt.args)) {
    if (multiplayer.presence(to_act) === 'open') return t('prompt-vacant', { seat });
    if (view.seats[to_act].stand_in) return t('prompt-stand-in', { seat });
    if (multiplayer.presence(to_act) === 'bot') return t('prompt-bot', { seat });
  } else if (multiplayer.key && !multiplayer.passed) return t('prompt-others-window', { seats });
  return t(multiplayer.key ? 'prompt-waiting' : 'prompt-watching', { seats });
}

/** The most precise message that the game has for the next touch. */
function midMove({ picker, box }: LiveTable): string {
  const lit = [...picker.lit];
  const kinds = [...new Set(lit.map(kindOf))].sort().join('-');
  const verbs = [...new Set(lit.flatMap((id) => picker.verbs(id)))].join('-');
  const ids = [`prompt-pick-${verbs}-${kinds}`, `prompt-pick-${kinds}`];
  return ids.find((id) => box.words.has(id)) ?? 'prompt-pick';
}
