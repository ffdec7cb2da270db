/** What to do on the real board. */
import type { Message } from '../../api/types';
import { isRemark } from '../table/remarks';
import type { LiveTable } from '../table/table.svelte';
import { capital } from '../words';

function instruction(table: LiveTable, event: Message): string | undefined {
  const id = `do-${event.code}`;
  return table.box.words.has(id) ? capital(table.t(id, event.args)) : table.tell(event);
}

/** An entry, as it was made. */
export function sentence(table: LiveTable, event: Message): string | undefined {
  return table.tell(event) ?? instruction(table, event);
}

/** For everything since a person's last move or entry. */
export function instructions(table: LiveTable): string[] {
  const news = table.playback.news.filter((event) => !isRemark(event));
  return gather(news, table.box.game.companion.gathered ?? {}).flatMap(
    (event) => instruction(table, event) ?? [],
  );
}

/** Like events become one, in the place of the last. */
function gather(events: Message[], listed: Record<string, string>): Message[] {
  const told = new Map<string | number, Message>();
  for (const [index, { code, args }] of events.entries()) {
    const argument = listed[code];
    if (!argument) {
      told.set(index, { code, args });
      continue;
    }
    const key = JSON.stringify([code, { ...args, [argument]: null }]);
    const values = [told.get(key)?.args[argument] ?? [], args[argument]].flat().map(String);
    told.delete(key);
    told.set(key, { code, args: { ...args, [argument]: values } });
  }
  return [...told.values()];
}
