// The connection to IndexedDB, and the versions of its format.
import { openDB } from 'idb';
import { Refused, tell } from '../../page/web/js/backend.js';

/** @import { IDBPDatabase } from 'idb' */

/** Step N makes version N of the one before. A released step is never changed. @type {((db: IDBPDatabase) => unknown)[]} */
const UPGRADES = [
  (db) => db.createObjectStore('games', { keyPath: 'id' }),
  (db) => db.createObjectStore('finishes', { keyPath: 'id' }),
];
/** Some browsers never answer. */
const PATIENCE_MS = 8000;

/** @type {Promise<IDBPDatabase> | null} */
let connection = null;
let outdated = false;

async function connect() {
  const opening = openDB('feldzug', UPGRADES.length, {
    upgrade(db, from) {
      for (const step of UPGRADES.slice(from)) step(db);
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
  if (outdated) throw new Refused({ error: 'outdated', message: 'a newer version has the database' });
  connection ??= connect();
  const db = await connection;
  try {
    return await work(db);
  } catch (error) {
    // Safari drops the connection of a tab that has been asleep.
    const isLost = error instanceof DOMException && ['InvalidStateError', 'UnknownError'].includes(error.name);
    if (!isLost || !mayReconnect) throw error;
    db.close();
    connection = null;
    return withDatabase(work, false);
  }
}
