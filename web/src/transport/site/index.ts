/** The static site's transport: the same Python as a server's, in this page's own workers. */
import { proxy, wrap, type Remote } from 'comlink';
import { fileHref } from '../../lib/router.svelte';
import { loading } from '../loading.svelte';
import { Refused } from '../refusals';
import type { Follower, Transport } from '../transport';
import type { TableView } from '../types';
import { allTables } from './database';
import { engineFile } from './engine';
import type { Page, Tables } from './tables.worker';
import type { Thinker } from './thinker.worker';

// In milliseconds. The shelf's pictures come first, and later the player's taps before the bots.
const HEAD_START = 300;
const THINKER_DELAY = 1500;

const followers = new Map<string, Follower>();
let tables: Promise<Remote<Tables>> | undefined;
let thinker: Promise<Remote<Thinker>> | undefined;

/** A worker that can't get its files is dropped, so that the next request tries again. */
function started<T>(worker: Worker, start: (remote: Remote<T>) => Promise<void>, drop: () => void) {
  const remote = wrap<T>(worker);
  const broken = new Promise<never>((_, reject) => (worker.onerror = reject));
  return Promise.race([start(remote), broken]).then(
    () => remote,
    (error) => {
      console.warn(error);
      worker.terminate();
      drop();
      throw new Refused(0, { code: 'engine_missing', args: {} });
    },
  );
}

function theThinker() {
  return (thinker ??= started<Thinker>(
    new Worker(new URL('./thinker.worker.ts', import.meta.url), { type: 'module' }),
    (remote) => remote.ready(),
    () => (thinker = undefined),
  ));
}

const page: Page = {
  progress: (share) => void (loading.share = share),
  think: async (task) => (await theThinker()).think(task),
  show(id, text) {
    const table: TableView = JSON.parse(text);
    followers.get(id)?.hear({ type: 'table', table });
  },
  gone: (id) => followers.get(id)?.gone(new Refused(404, { code: 'no_such_table', args: {} })),
  failed: (id, code) => followers.get(id)?.hear({ type: 'trouble', why: { code, args: {} } }),
};

function theTables() {
  return (tables ??= started<Tables>(
    new Worker(new URL('./tables.worker.ts', import.meta.url), { type: 'module' }),
    async (remote) => {
      await remote.start(proxy(page));
      loading.isDone = true;
      warmUpAtAPause();
    },
    () => (tables = undefined),
  ));
}

/** Starting the thinker takes a core for seconds. A bot or a hint that needs it doesn't wait. */
function warmUpAtAPause() {
  let timer: ReturnType<typeof setTimeout>;
  const paused = new AbortController();
  const wait = () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      paused.abort();
      theThinker().then(keepOffline, () => {});
    }, THINKER_DELAY);
  };
  addEventListener('pointerdown', wait, { capture: true, signal: paused.signal });
  wait();
}

/** Last, so that the service worker finds most files in the browser's cache. */
async function keepOffline() {
  // There is none over plain http, nor in some private windows.
  await navigator.serviceWorker?.register(fileHref('service-worker.js')).catch(() => {});
  void navigator.serviceWorker?.ready.then(() => (loading.isKept = true));
}

const json = (body: string, status = 200) => new Response(status === 204 ? null : body, { status });

/** What the shelf needs is answered here, before the engine has loaded. */
async function answerAtOnce(path: string, body: string): Promise<Response | undefined> {
  if (path === 'games') return fetch(engineFile('catalogue.json'));
  if (path.startsWith('puzzles/')) {
    return fetch(engineFile(`${path.replace('/', '-')}.json`)).catch(() => {
      throw new Refused(0, { code: 'puzzles_offline', args: {} });
    });
  }
  if (path.startsWith('browser/keys')) return json('[]');
  if (path === 'owner/keys') {
    const rows = await allTables();
    return json(JSON.stringify(rows.map(({ id }) => ({ id, token: 'owner' }))));
  }
  if (path === 'shelf') {
    const { ids }: { ids: string[] } = JSON.parse(body);
    const rows = (await allTables()).filter(({ id }) => ids.includes(id));
    return json(`[${rows.map(({ summary }) => summary).join()}]`);
  }
}

export const transport: Transport = {
  async fetch(request) {
    const [path, body] = [
      new URL(request.url).pathname.split('/api/').at(-1)!,
      await request.text(),
    ];
    // Otherwise the browser may erase the games when it is short of room.
    if (path === 'tables') void navigator.storage?.persist?.();
    const quick = await answerAtOnce(path, body);
    if (quick) return quick;
    const [status, text] = await (await theTables()).answer(request.method, request.url, body);
    return json(text, status);
  },
  follow(id, follower) {
    followers.set(id, follower);
    follower.connected(true);
    void theTables().then((remote) => remote.follow(id));
    return {
      greet() {},
      point() {},
      stop() {
        followers.delete(id);
        void tables?.then((remote) => remote.leave(id));
      },
    };
  },
};

const isShelf = !location.search.includes('/');
setTimeout(() => void theTables().catch(() => {}), isShelf ? HEAD_START : 0);
