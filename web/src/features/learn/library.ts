/** Finds what each game has for learning, as `script.ts` describes it. */
import type { Component } from 'svelte';
import { Refused } from '../../transport/refusals';
import type { OpenBox } from '../../components/game';
import { openBox } from '../library';
import type { Sources } from '../../i18n/messages';
import type { Script } from './script';

type Rules = Component<{ box: OpenBox }>;

const SCRIPTS = import.meta.glob<Script>('../../games/*/learn/lesson.json', { import: 'default' });
const RULES = import.meta.glob<Rules>('../../games/*/learn/Rules.svelte', { import: 'default' });
const WORDS = import.meta.glob<string>('../../games/*/i18n/learn.*.ftl', {
  query: '?raw',
  import: 'default',
});

export interface Book {
  box: OpenBox;
  Rules: Rules;
}

const folder = (game: string) => `../../games/${game}`;

export const teaches = (game: string) => `${folder(game)}/learn/lesson.json` in SCRIPTS;

/** A game's box, with the words for learning it. */
async function openWithWords(game: string): Promise<OpenBox> {
  if (!teaches(game)) throw new Refused(404, { code: 'no_such_page', args: {} });
  const paths = Object.keys(WORDS).filter((path) => path.startsWith(`${folder(game)}/`));
  const [box, files] = await Promise.all([
    openBox(game),
    Promise.all(paths.map(async (path) => [path, await WORDS[path]()])),
  ]);
  return { ...box, words: box.words.plus(Object.fromEntries(files) as Sources) };
}

export async function readScript(game: string) {
  const box = await openWithWords(game);
  return { box, script: await SCRIPTS[`${folder(game)}/learn/lesson.json`]() };
}

export async function openBook(game: string): Promise<Book> {
  const box = await openWithWords(game);
  return { box, Rules: await RULES[`${folder(game)}/learn/Rules.svelte`]() };
}
