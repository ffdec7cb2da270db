/** What to do on the real board, in words. The server works out what. */
import type { Message } from '../../transport/types';
import type { Args } from '../../components/game';
import type { LiveTable } from '../table/table.svelte';
import { capital, list } from '../../i18n/messages';

export function instruction(table: LiveTable, { code, args }: Message): string {
  return capital(
    table.t(`do-${code}`, { ...args, ...(args.pile ? cardWords(table, code, args) : {}) }),
  );
}

/** An entry, as it was made. The log has no sentence for laying a tile. */
export function sentence(table: LiveTable, event: Message): string | undefined {
  return table.tell(event) ?? (event.code === 'tile_laid' ? instruction(table, event) : undefined);
}

/** A card's name depends on its deck, so it is looked up here. */
function cardWords(table: LiveTable, code: string, args: Args): Args {
  const { t } = table;
  const { cards, absent = [], layers } = args as Partial<Record<string, string[]>>;
  const nameOf = (card: string) =>
    table.box.game.physicalGame.card(table, String(args.pile), card).name;
  const inOrder = (ids: string[]) => list(ids.map((id) => t('beside-card', { name: nameOf(id) })));
  const counted = (ids: string[]) =>
    list(
      [...new Set(ids)].map((id) => {
        const count = ids.filter((other) => other === id).length;
        return t(count > 1 || args.counted ? 'beside-copies' : 'beside-card', {
          name: nameOf(id),
          count,
        });
      }),
    );
  if (layers) {
    const told = layers.map((layer) => {
      if (!layer) return t('beside-rest');
      const ids = layer.split(' ');
      return ids.length > 1 ? t('beside-shuffled', { cards: counted(ids) }) : counted(ids);
    });
    return { layers: told.reduce((first, next) => t('beside-then', { first, next })) };
  }
  if (!cards) return {};
  return {
    cards: code === 'cards_on_top' ? inOrder(cards) : counted(cards),
    count: cards.length,
    absent: inOrder(absent),
    missing: absent.length,
  };
}
