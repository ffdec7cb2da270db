/** The tables that this browser keeps, in IndexedDB. Changing what is stored needs a migration. */
import { openDB, type DBSchema } from 'idb';
import { Refused } from '../refusals';

export const FORMAT = 1;
/** Tells the other tabs the id of a table that has changed. */
export const CHANNEL = 'rescapes';
const NEW = -1;

/** `table` and `summary` are JSON, as Python wrote them. */
export interface StoredTable {
  id: string;
  revision: number;
  table: string;
  summary: string;
}

export interface WholeTable extends StoredTable {
  steps: string[];
}

interface Schema extends DBSchema {
  tables: { key: string; value: StoredTable };
  steps: { key: [string, number]; value: string };
}

const connect = () =>
  openDB<Schema>('rescapes', FORMAT, {
    upgrade(db) {
      db.createObjectStore('tables', { keyPath: 'id' });
      db.createObjectStore('steps');
    },
    // A newer release, in another tab, can't migrate until this one lets go.
    blocking: (_, __, { target }) => (target as IDBDatabase).close(),
  });

let connection: ReturnType<typeof connect> | undefined;

async function using<T>(work: (db: Awaited<ReturnType<typeof connect>>) => Promise<T>) {
  try {
    return await work(await (connection ??= connect()));
  } catch (error) {
    // Safari drops a connection that has been idle.
    connection = undefined;
    const isFull = (error as DOMException | null)?.name === 'QuotaExceededError';
    throw new Refused(507, { code: isFull ? 'storage_full' : 'storage_refused', args: {} });
  }
}

const stepsFrom = (id: string, first = 0) => IDBKeyRange.bound([id, first], [id, Infinity]);

/** Replaces the steps after the first `kept`, if the stored table is still what was `expected`. */
function write(
  row: StoredTable,
  kept: number,
  steps: string[],
  expected: (revision: number) => boolean,
) {
  return using(async (db) => {
    const writing = db.transaction(['tables', 'steps'], 'readwrite', { durability: 'strict' });
    const [tables, history] = [writing.objectStore('tables'), writing.objectStore('steps')];
    const isExpected = expected((await tables.get(row.id))?.revision ?? NEW);
    if (!isExpected) return false;
    await Promise.all([
      tables.put(row),
      history.delete(stepsFrom(row.id, kept)),
      ...steps.map((step, place) => history.put(step, [row.id, kept + place])),
      writing.done,
    ]);
    return true;
  });
}

/** What `browser/storage.py` calls its `Store`. */
export const store = {
  table: (id: string) => using(async (db) => (await db.get('tables', id))?.table ?? ''),
  steps: (id: string) => using((db) => db.getAll('steps', stepsFrom(id))),
  save(id: string, readAt: number, table: string, summary: string, kept: number, steps: string) {
    const row = { id, revision: readAt + 1, table, summary };
    return write(row, kept, steps ? steps.split('\n') : [], (revision) => revision === readAt);
  },
  delete: (id: string) =>
    using(async (db) => {
      const writing = db.transaction(['tables', 'steps'], 'readwrite');
      await Promise.all([
        writing.objectStore('tables').delete(id),
        writing.objectStore('steps').delete(stepsFrom(id)),
        writing.done,
      ]);
    }),
};

export const allTables = () => using((db) => db.getAll('tables'));

/** In one transaction, so that a move made meanwhile can't part a table from its steps. */
export const wholeTables = (): Promise<WholeTable[]> =>
  using(async (db) => {
    const reading = db.transaction(['tables', 'steps']);
    const rows = await reading.objectStore('tables').getAll();
    const history = reading.objectStore('steps');
    return Promise.all(
      rows.map(async (row) => ({ ...row, steps: await history.getAll(stepsFrom(row.id)) })),
    );
  });

/** Whether it was stored: a table that has been played further here stays as it is. */
export const restore = ({ id, revision, table, summary, steps }: WholeTable) =>
  write({ id, revision, table, summary }, 0, steps, (stored) => stored < revision);
