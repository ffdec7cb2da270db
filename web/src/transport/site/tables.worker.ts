/** The worker that holds the tables: it answers requests, and does the jobs of those on show. */
import { expose } from 'comlink';
import { Refused } from '../refusals';
import { CHANNEL, store } from './database';
import { startPython } from './python';

export interface Page {
  progress(share: number): void;
  think(task: string): Promise<string>;
  /** A table's view, as JSON. */
  show(id: string, view: string): void;
  gone(id: string): void;
  failed(id: string, code: string): void;
}

// In seconds. Long enough for somebody to make room, without filling the console.
const RETRY_PAUSE = 5;

const otherTabs = new BroadcastChannel(CHANNEL);
/** By table on show: what wakes the loop that does its jobs. */
const followed = new Map<string, () => void>();
let page: Page;
let python: ReturnType<typeof start>;
/** Python passes a failure on as its own error, which no longer says what it was. */
let storeFailure: Refused | undefined;

const noting =
  <Given extends unknown[], Result>(call: (...given: Given) => Promise<Result>) =>
  (...given: Given) =>
    call(...given).catch((failure: Refused) => {
      throw (storeFailure = failure);
    });

function refusalOf(error: unknown): Refused {
  const failure = storeFailure;
  storeFailure = undefined;
  if (!failure) console.error(error);
  return failure ?? new Refused(500, { code: 'unexpected', args: {} });
}

function announce(id: string, view: string) {
  page.show(id, view);
  otherTabs.postMessage(id);
  followed.get(id)?.();
}

async function start() {
  const worker = await startPython(['tables'], ['rescapes.browser.worker'], (share) =>
    page.progress(share),
  );
  const { table, steps, save } = store;
  const watched = {
    table: noting(table),
    steps: noting(steps),
    save: noting(save),
    delete: noting(store.delete),
  };
  return worker.start(watched, (task: string) => page.think(task), announce);
}

async function answer(method: string, url: string, body: string): Promise<[number, string]> {
  const tables = await python;
  try {
    const reply = await tables.router.answer(method, url, body);
    const found: [number, string] = [reply.status, reply.text];
    reply.destroy();
    if (method === 'DELETE') otherTabs.postMessage(url.split('/').at(-1));
    return found;
  } catch (error) {
    const { status, said } = refusalOf(error);
    return [status, JSON.stringify(said)];
  }
}

async function refresh(id: string) {
  const [status, view] = await answer('GET', `/api/tables/${id}`, '');
  if (status === 200) page.show(id, view);
  if (status === 404) page.gone(id);
  followed.get(id)?.();
}

async function work(id: string): Promise<number | undefined> {
  try {
    return await (await python).service.work(id);
  } catch (error) {
    page.failed(id, refusalOf(error).said.code);
    return RETRY_PAUSE;
  }
}

async function attend(id: string) {
  for (let wake; followed.get(id) === wake;) {
    const news = new Promise<void>((resolve) => followed.set(id, (wake = resolve)));
    const seconds = await work(id);
    const timer = seconds === undefined ? undefined : setTimeout(wake!, 1000 * seconds);
    await news;
    clearTimeout(timer);
  }
}

otherTabs.onmessage = ({ data: id }) => followed.has(id) && refresh(id);

const tables = {
  async start(given: Page) {
    page = given;
    await (python = start());
  },
  answer,
  follow(id: string) {
    if (!followed.has(id)) void attend(id);
    void refresh(id);
  },
  leave(id: string) {
    const wake = followed.get(id);
    followed.delete(id);
    wake?.();
  },
};

export type Tables = typeof tables;

expose(tables);
