/** The cards of a draw, as the picker lists and finds them. */
import { settings } from '../../lib/settings.svelte';
import type { LiveTable } from '../table/table.svelte';

export interface Card {
  id: string;
  name: string;
  group?: string;
}

/** In alphabetical order. */
export function cardsOf(table: LiveTable, deck: string, ids: string[]): Card[] {
  const describe = (id: string) =>
    deck === 'first'
      ? { name: table.players.find(({ seat }) => seat === id)?.name ?? id }
      : deck === 'role'
        ? { name: table.t(`role-${id}`) }
        : table.box.game.physicalGame.card(table, deck, id);
  return ids
    .map((id) => ({ id, ...describe(id) }))
    .sort((one, other) => one.name.localeCompare(other.name, settings.language));
}

/** Without capitals, accents or punctuation, and with a space before each word. */
const plain = (text: string) =>
  ` ${text}`
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .toLowerCase();

/** The cards whose names have a word that begins with each word typed. */
export function matching(cards: Card[], typed: string): Card[] {
  const words = plain(typed).split(' ').filter(Boolean);
  return cards.filter(({ name }) => words.every((word) => plain(name).includes(` ${word}`)));
}
