/** The worker in which the bots and the coach think, so that they never delay a tap. */
import { expose } from 'comlink';
import { startPython } from './python';

const started = startPython(
  ['tables', 'thinker'],
  ['rescapes.coach.win_chance', 'rescapes.browser.worker'],
);

const thinker = {
  ready: async () => void (await started),
  think: async (task: string): Promise<string> => (await started).think(task),
};

export type Thinker = typeof thinker;

expose(thinker);
