/** What only this browser has, as one file: the static site's games, and the school's progress. Changing its form needs a migration. */
import { recall, remember } from '../../lib/storage';
import { Refused } from '../../transport/refusals';
import {
  CHANNEL,
  FORMAT,
  restore,
  wholeTables,
  type WholeTable,
} from '../../transport/site/database';
import { download } from './download';
import { IS_SITE } from '../../lib/router.svelte';
import { mergeProgress } from '../school/progress';
import { readProgress } from '../school/progress';

// In bytes. Thousands of games.
const LARGEST = 500_000_000;

export async function saveShelf() {
  const tables = IS_SITE ? await wholeTables() : [];
  const lessons = IS_SITE ? recall('lessons') : {};
  const shelf = { rescapes_shelf: FORMAT, tables, lessons, school: readProgress() };
  download(`rescapes-${new Date().toLocaleDateString('sv')}.json`, JSON.stringify(shelf));
}

function isWhole({ id, revision, table, summary, steps }: WholeTable): boolean {
  const isTexts = [table, summary, ...steps].every((text) => typeof JSON.parse(text) === 'object');
  const { id: listed, game, updated, seats } = JSON.parse(summary);
  const isListable =
    [game, updated].every((text) => typeof text === 'string') && Array.isArray(seats);
  return (
    isTexts && isListable && listed === id && /^[\w-]+$/.test(id) && Number.isInteger(revision)
  );
}

async function read(
  file: File,
): Promise<{ tables: WholeTable[]; lessons: object; school?: object }> {
  let isNewer = false;
  try {
    const shelf = file.size < LARGEST && JSON.parse(await file.text());
    isNewer = shelf.rescapes_shelf > FORMAT;
    if (shelf.rescapes_shelf === FORMAT && shelf.tables.every(isWhole)) return shelf;
  } catch {
    // Refused below.
  }
  throw new Refused(
    422,
    isNewer ? { code: 'newer_shelf', args: {} } : { code: 'not_a_shelf', args: {} },
  );
}

/** Adds the file's games to the shelf, and says how many were new or further on. */
export async function restoreShelf(file: File): Promise<number> {
  const { tables, lessons, school } = await read(file);
  mergeProgress(school);
  if (!IS_SITE) return 0;
  remember('lessons', { ...lessons, ...recall('lessons') });
  const otherTabs = new BroadcastChannel(CHANNEL);
  let count = 0;
  for (const table of tables) {
    if (!(await restore(table))) continue;
    otherTabs.postMessage(table.id);
    count++;
  }
  otherTabs.close();
  return count;
}
