// The connection to IndexedDB, and the versions of its format.
import { openDB } from 'idb';
import { tell } from '../../page/web/js/base/backend.js';
import { ownCore } from './code.js';
import { asJson } from './rows.js';

/** @import { IDBPDatabase } from 'idb' */

/** @typedef {import('idb').IDBPTransaction<unknown, string[], 'versionchange'>} Upgrade */

/**
 * An upgrade cannot wait for the WebAssembly module. One that has games to replay is aborted, and
 * begun again once the module is here.
 * @type {import('./core.js').Core | null}
 */
let core = null;

/**
 * Gives each game its shelf, and each event a time. Only those of the last turn and the last change
 * are known. A row that has no such parts is left as it is.
 * @type {(db: IDBPDatabase, upgrade: Upgrade) => Promise<void>}
 */
async function addShelvesAndTimes(_, upgrade) {
  for await (const cursor of upgrade.objectStore('games')) {
    const { playedAt, ...row } = cursor.value;
    /**
     * @type {{
     *   setup?: {imported?: boolean; post?: object; levels?: {left?: string; right?: string}};
     *   events?: {kind?: string}[];
     * }}
     */
    const { setup, events } = row.game ?? {};
    if (!setup || !Array.isArray(events)) continue;
    const last = events.findLastIndex((it) => it?.kind === 'turn' || it?.kind === 'resignation');
    const isComputer = setup.levels?.left ?? setup.levels?.right;
    const timed = events.map((event, index) => ({
      ...event,
      at: index <= last && !setup.imported ? playedAt : row.updatedAt,
    }));
    const shelf = setup.imported
      ? 'imported'
      : setup.post
        ? 'post'
        : isComputer
          ? 'computer'
          : 'people';
    cursor.update({ ...row, shelf, game: { ...row.game, events: timed } });
  }
}

class NeedsCode extends Error {}

/**
 * Lets games be found without reading them all.
 * @type {(db: IDBPDatabase, upgrade: Upgrade) => Promise<void>}
 */
async function addIndexes(_, upgrade) {
  const games = upgrade.objectStore('games');
  games.createIndex('latest', ['shelf', 'updatedAt']);
  games.createIndex('keys', 'keys', { multiEntry: true });
  for await (const cursor of games) {
    if (!core) throw new NeedsCode();
    const twin = core.twinKey(asJson(cursor.value));
    if (twin) cursor.update({ ...cursor.value, keys: [cursor.key, twin] });
  }
}

/**
 * Upgrade N makes version N of the one before. A released upgrade is never changed.
 * @type {((db: IDBPDatabase, upgrade: Upgrade) => unknown)[]}
 */
const UPGRADES = [
  (db) => db.createObjectStore('games', { keyPath: 'id' }),
  (db) => db.createObjectStore('finishes', { keyPath: 'id' }),
  addShelvesAndTimes,
  addIndexes,
  (db) => db.createObjectStore('facts', { keyPath: ['topic', 'number'] }),
];
/** Some browsers never answer. */
const PATIENCE_MS = 8000;

/**
 * It gives null if the browser does not let the database be opened.
 * @type {Promise<IDBPDatabase | null> | null}
 */
let connection = null;
let hasBeenOpen = false;
/** Whether a newer version has taken the database while this tab had it. */
export let isOvertaken = false;
/** It gets the event `cleared` when the database turns out to have been removed. */
export const database = new EventTarget();
/**
 * Resolves once the page is on show again.
 * @type {Promise<unknown> | null}
 */
let away = null;
/**
 * Transactions that are still reading what they may change.
 * @type {Set<{abort(): void}>}
 */
export const undecided = new Set();

// WebKit freezes a page that is left, and a transaction that waits for that page would hold up the
// next one.
addEventListener('pagehide', () => {
  away = new Promise((resolve) => addEventListener('pageshow', resolve, { once: true })).then(
    () => (away = null),
  );
  for (const transaction of undecided) abort(transaction);
});

/**
 * Such a database is only read.
 * @param {IDBPDatabase} db
 */
export const isNewer = (db) => db.version > UPGRADES.length;

/** @returns {Promise<IDBPDatabase | null>} */
async function connect() {
  let timer = 0;
  let needsCode = false;
  /** @type {import('idb').OpenDBCallbacks<unknown>} */
  const handlers = {
    async upgrade(db, from, _, upgrade) {
      clearTimeout(timer);
      undecided.add(upgrade);
      // One that was cut short is begun again.
      upgrade.done
        .catch(() => (connection = needsCode ? connection : null))
        .then(() => undecided.delete(upgrade));
      if (from === 0 && hasBeenOpen) database.dispatchEvent(new Event('cleared'));
      try {
        for (const change of UPGRADES.slice(from)) await change(db, upgrade);
      } catch (error) {
        needsCode = error instanceof NeedsCode;
        abort(upgrade);
      }
    },
    // Another tab has a newer version, or the site's data is being cleared. Neither has to wait for
    // this tab.
    blocking(_, next, event) {
      /** @type {IDBDatabase} */ (event.target).close();
      connection = null;
      isOvertaken = next !== null;
      if (isOvertaken) tell('update', () => location.reload());
    },
    terminated: () => (connection = null),
  };
  const open = async (/** @type {number | undefined} */ version) =>
    openDB('feldzug', version, handlers);
  const opening = open(UPGRADES.length)
    .catch((error) => (error?.name === 'VersionError' ? open(undefined) : null))
    .catch(() => null);
  opening.then((db) => {
    if (!db) return;
    connection = opening;
    hasBeenOpen = true;
  });
  /** @type {Promise<null>} */
  const late = new Promise((resolve) => (timer = window.setTimeout(resolve, PATIENCE_MS, null)));
  const db = await Promise.race([opening, late]);
  if (!needsCode) return db;
  core = await ownCore().catch((error) => {
    connection = null;
    throw error;
  });
  return connect();
}

/**
 * Also if it has ended already.
 * @param {{abort(): void}} transaction
 */
export function abort(transaction) {
  try {
    transaction.abort();
  } catch {
    // Then there is nothing to take back.
  }
}

/**
 * Runs `work` on the database, or on null if that cannot be opened.
 * @template T
 * @param {(db: IDBPDatabase | null) => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function withDatabase(work, mayReconnect = true) {
  await away;
  connection ??= connect();
  const db = await connection;
  try {
    return await work(db);
  } catch (error) {
    if (away) return withDatabase(work, mayReconnect);
    // Safari drops the connection of a tab that has been asleep.
    const isLost =
      error instanceof DOMException && ['InvalidStateError', 'UnknownError'].includes(error.name);
    if (!isLost || !mayReconnect) throw error;
    db?.close();
    connection = null;
    return withDatabase(work, false);
  }
}
