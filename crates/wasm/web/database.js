// The connection to IndexedDB, and the versions of its format.
import { openDB } from 'idb';
import { Refused, tell } from '../../page/web/js/backend.js';

/** @import { IDBPDatabase } from 'idb' */

/** @typedef {import('idb').IDBPTransaction<unknown, string[], 'versionchange'>} Upgrade */

/**
 * Gives each game its shelf, and each event a time. Only those of the last turn and the last change are known.
 * An entry that has no such parts is left as it is.
 * @type {(db: IDBPDatabase, upgrade: Upgrade) => Promise<void>}
 */
async function addShelvesAndTimes(_, upgrade) {
  for await (const cursor of upgrade.objectStore('games')) {
    const { playedAt, ...entry } = cursor.value;
    /** @type {{setup?: {imported?: boolean, post?: object, levels?: {left?: string, right?: string}}, events?: {kind?: string}[]}} */
    const { setup, events } = entry.game ?? {};
    if (!setup || !Array.isArray(events)) continue;
    const [last, isComputer] = [
      events.findLastIndex((it) => it?.kind === 'turn' || it?.kind === 'resignation'),
      setup.levels?.left ?? setup.levels?.right,
    ];
    const timed = events.map((event, index) => ({
      ...event,
      at: index <= last && !setup.imported ? playedAt : entry.updatedAt,
    }));
    const shelf = setup.imported ? 'imported' : setup.post ? 'post' : isComputer ? 'computer' : 'people';
    cursor.update({ ...entry, shelf, game: { ...entry.game, events: timed } });
  }
}

/** Step N makes version N of the one before. A released step is never changed. @type {((db: IDBPDatabase, upgrade: Upgrade) => unknown)[]} */
const UPGRADES = [
  (db) => db.createObjectStore('games', { keyPath: 'id' }),
  (db) => db.createObjectStore('finishes', { keyPath: 'id' }),
  addShelvesAndTimes,
];
/** Some browsers never answer. */
const PATIENCE_MS = 8000;

/** @type {Promise<IDBPDatabase> | null} */
let connection = null;
let outdated = false;
/** Resolves once the page is on show again. @type {Promise<unknown> | null} */
let away = null;
/** Transactions that are still reading what they may change. @type {Set<{abort(): void}>} */
export const undecided = new Set();

// WebKit freezes a page that is left, and a transaction that waits for that page would hold up the next one.
addEventListener('pagehide', () => {
  away = new Promise((resolve) => addEventListener('pageshow', resolve, { once: true })).then(() => (away = null));
  for (const transaction of undecided) transaction.abort();
});

async function connect() {
  const opening = openDB('feldzug', UPGRADES.length, {
    upgrade(db, from, _, upgrade) {
      undecided.add(upgrade);
      // One that was cut short is begun again.
      upgrade.done.catch(() => (connection = null)).then(() => undecided.delete(upgrade));
      for (const step of UPGRADES.slice(from)) step(db, upgrade);
    },
    // Another tab has a newer version, or the site's data is being cleared. Neither has to wait for this tab.
    blocking(_, next, event) {
      /** @type {IDBDatabase} */ (event.target).close();
      connection = null;
      outdated = next !== null;
      if (outdated) tell('update', () => location.reload());
    },
  });
  /** @type {Promise<never>} */
  const late = new Promise((_, reject) => setTimeout(reject, PATIENCE_MS, new Error('IndexedDB does not answer')));
  opening.then(
    () => (connection = opening),
    () => {},
  );
  return Promise.race([opening, late]);
}

/**
 * Runs `work` on the database. Rejects with a `Refused` if this tab must not go on, and with any other error if storage fails.
 * @template T
 * @param {(db: IDBPDatabase) => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function withDatabase(work, mayReconnect = true) {
  await away;
  if (outdated) throw new Refused({ error: 'outdated', message: 'a newer version has the database' });
  connection ??= connect();
  const db = await connection;
  try {
    return await work(db);
  } catch (error) {
    if (away) return withDatabase(work, mayReconnect);
    // Safari drops the connection of a tab that has been asleep.
    const isLost = error instanceof DOMException && ['InvalidStateError', 'UnknownError'].includes(error.name);
    if (!isLost || !mayReconnect) throw error;
    db.close();
    connection = null;
    return withDatabase(work, false);
  }
}
