/** The page at each address, with all that it must load before it shows. */
import { followGameLink } from '../features/home/game-links';
import type { Component } from 'svelte';
import { Refused } from '../transport/refusals';
import Credits from '../features/home/Credits.svelte';
import { openSetup } from '../features/deals/deals';
import { openLesson } from '../features/learn/lesson.svelte';
import LessonPage from '../features/learn/LessonPage.svelte';
import { openBook } from '../features/learn/library';
import RulesPage from '../features/learn/RulesPage.svelte';
import { boxes } from '../features/library';
import { followOwnersLink } from '../features/multiplayer/owner';
import { openReplay } from '../features/review/replay.svelte';
import ReviewPage from '../features/review/ReviewPage.svelte';
import Setup from '../features/setup/Setup.svelte';
import { readShelf } from '../features/home/shelf';
import Shelf from '../features/home/Shelf.svelte';
import { openTable } from '../features/table/table.svelte';
import TablePage from '../features/table/TablePage.svelte';
import Waiting from '../components/ui/Waiting.svelte';

const page = <Props extends object>(Page: Component<Props>, props: Props) => ({
  Page: Page as Component<object>,
  props,
});

export async function openPage(path: string): Promise<{ Page: Component<object>; props: object }> {
  if (path === '/') return page(Shelf, await readShelf());
  if (path === '/owner') return followOwnersLink().then(() => page(Waiting, {}));
  if (path === '/open') return followGameLink().then(() => page(Waiting, {}));
  if (path === '/credits') return page(Credits, { boxes: await boxes() });
  if (path === '/school') {
    const { default: SchoolPage } = await import('../features/school/SchoolPage.svelte');
    const { boxes, tables } = await readShelf();
    return page(SchoolPage, { boxes, tables });
  }
  const [, kind, name] = path.match(/^\/(\w+)\/([\w-]+)\/?$/) ?? [];
  switch (kind) {
    case 'new':
    case 'daily':
    case 'deal':
    case 'teach':
      return page(Setup, await openSetup(kind, name));
    case 't':
      return page(TablePage, { table: await openTable(name) });
    case 'review':
      return page(ReviewPage, { replay: await openReplay(name) });
    case 'learn':
      return page(LessonPage, { lesson: await openLesson(name) });
    case 'rules':
      return page(RulesPage, { book: await openBook(name) });
    case 'puzzle':
    case 'drill':
    case 'retry':
      return openExercise(kind, name);
    case 'edit': {
      const [{ openEditor }, { default: EditorPage }] = await Promise.all([
        import('../features/editor/editor.svelte'),
        import('../features/editor/EditorPage.svelte'),
      ]);
      return page(EditorPage, { editor: await openEditor(name) });
    }
    default:
      throw new Refused(404, { code: 'no_such_page', args: {} });
  }
}

async function openExercise(kind: 'puzzle' | 'drill' | 'retry', name: string) {
  const [{ openPuzzle, openDrill, openRetry }, { default: ExercisePage }] = await Promise.all([
    import('../features/school/exercise.svelte'),
    import('../features/school/ExercisePage.svelte'),
  ]);
  const exercise = await { puzzle: openPuzzle, drill: openDrill, retry: openRetry }[kind](name);
  return exercise ? page(ExercisePage, { exercise }) : page(Waiting, {});
}
