/** Finds the games' folders, and loads from each no more than a screen needs. */
import type { Component } from 'svelte';
import { api } from '../transport/api';
import { Refused } from '../transport/refusals';
import type { Catalogue, GameInfo } from '../transport/types';
import type { Box, Game, OpenBox } from '../components/game';
import { Words, type Sources } from '../i18n/messages';

const COVERS = import.meta.glob<Component>('../games/*/art/Cover.svelte', { import: 'default' });
const GAMES = import.meta.glob<Game>('../games/*/game.ts', { import: 'default' });
const WORDS = import.meta.glob<string>(['../games/*/i18n/*.ftl', '!**/learn.*.ftl'], {
  query: '?raw',
  import: 'default',
});

let catalogue: Catalogue | undefined;

async function readCatalogue(): Promise<Catalogue> {
  return (catalogue ??= await api.catalogue());
}

async function readWords(prefix: string): Promise<Words> {
  const paths = Object.keys(WORDS).filter((path) => path.startsWith(prefix));
  const files = await Promise.all(paths.map(async (path) => [path, await WORDS[path]()]));
  return new Words(Object.fromEntries(files) as Sources);
}

const folder = (info: GameInfo) => `../games/${info.name}`;

// The engine may know a game that has no board.
const hasBoard = (info: GameInfo) => `${folder(info)}/game.ts` in GAMES;

async function readBox(info: GameInfo, files: string): Promise<Box> {
  const [Cover, words] = await Promise.all([
    COVERS[`${folder(info)}/art/Cover.svelte`](),
    readWords(`${folder(info)}/i18n/${files}`),
  ]);
  return { info, Cover, words };
}

/** A game's words, without its board. */
export const allWords = (info: GameInfo) => readWords(`${folder(info)}/i18n/`);

export async function boxes(): Promise<Box[]> {
  const { games } = await readCatalogue();
  return Promise.all(games.filter(hasBoard).map((info) => readBox(info, 'box.')));
}

/** A font that came after the board would have it laid out and painted a second time. */
function loadFonts() {
  const tokens = getComputedStyle(document.documentElement);
  const families = ['--font-title', '--font-text'].map((name) => tokens.getPropertyValue(name));
  return Promise.allSettled(families.map((family) => document.fonts.load(`1em ${family}`)));
}

export async function openBox(name: string): Promise<OpenBox> {
  const { games, bots, address } = await readCatalogue();
  const info = games.filter(hasBoard).find((game) => game.name === name);
  if (!info) throw new Refused(404, { code: 'no_such_page', args: {} });
  const [box, game] = await Promise.all([
    readBox(info, ''),
    GAMES[`${folder(info)}/game.ts`](),
    loadFonts(),
  ]);
  return { ...box, game, bots, address };
}
