// The games and facts of this browser. A write that fails is kept in memory, so that play goes on,
// and is tried again until it is stored.
import { Refused, tell } from '../../page/web/js/base/backend.js';
import { abort, database, isNewer, isOvertaken, undecided, withDatabase } from './database.js';
import { pagesWith } from './facts.js';
import { asJson, gather, unsaved } from './rows.js';

/** @import { IDBPDatabase } from 'idb' */
/** @import { GameRow, Writes } from './protocol.js' */
/** @import { Transaction, Wanted } from './rows.js' */

const STORES = ['games', 'finishes', 'facts'];
const RETRY_MS = 3000;

/**
 * The games that are on screen, as they were last seen. Play goes on from them if storage fails.
 * @type {Map<string, GameRow | null>}
 */
export const onScreen = new Map();
const thisTab = new EventTarget();
const otherTabs = openChannel();
/** @type {Promise<unknown>} */
let lastWrite = Promise.resolve();
let retryTimer = 0;

/** Firefox refuses a channel where cookies are blocked. Then no tab has storage to share either. */
function openChannel() {
  try {
    return new BroadcastChannel('feldzug');
  } catch {
    return null;
  }
}

otherTabs?.addEventListener('message', () => thisTab.dispatchEvent(new Event('change')));
// A tab that sleeps may miss that message.
document.addEventListener('visibilitychange', () => thisTab.dispatchEvent(new Event('change')));
database.addEventListener('cleared', () => {
  for (const [id, row] of onScreen) {
    if (row) unsaved.games.set(id, row);
  }
  tell('cleared', null);
  saveAfter(0);
});

/**
 * Resolves when a game may have changed, in any tab, or when the signal aborts.
 * @param {AbortSignal} signal
 */
export const nextChange = (signal) =>
  new Promise((resolve) => {
    thisTab.addEventListener('change', resolve, { once: true, signal });
    signal.addEventListener('abort', resolve);
  });

function announceChange() {
  thisTab.dispatchEvent(new Event('change'));
  otherTabs?.postMessage(null);
}

const hasUnsaved = () => Object.values(unsaved).some((rows) => rows.size > 0);

/** Why something is not on disk, or why the next write would not be. Null if all is well. */
export const trouble = () =>
  withDatabase(async (db) => {
    if (!db) return 'closed';
    if (isNewer(db)) return 'newer';
    return hasUnsaved() ? 'full' : null;
  });

/** @type {(error: string, message: unknown) => Refused} */
const refused = (error, message) => new Refused({ error, message: String(message) });

/**
 * The rows that a request needs, as JSON.
 * @type {(transaction: Transaction | null, wanted: Wanted, isIndexed: boolean) => Promise<string>}
 */
async function rowsFor(transaction, wanted, isIndexed) {
  const rows = await gather(transaction, wanted, isIndexed);
  if (wanted.needs.game) {
    const [game] = rows.named;
    if (!game) throw refused(transaction ? 'not_found' : 'storage_failed', wanted.id);
    if (onScreen.has(wanted.id)) onScreen.set(wanted.id, game);
  }
  return asJson(rows);
}

/**
 * Rejects if storage fails, and never takes that for an empty library.
 * @param {Wanted} wanted
 */
export async function read(wanted) {
  const { needs, id } = wanted;
  if (!needs.game && !needs.library && !needs.facts) return rowsFor(null, wanted, false);
  try {
    return await withDatabase((db) => {
      const names = STORES.filter((name) => db?.objectStoreNames.contains(name));
      const transaction = db && names.length > 0 ? db.transaction(names) : null;
      transaction?.done.catch(() => {});
      return rowsFor(transaction, wanted, db !== null && !isNewer(db));
    });
  } catch (error) {
    if (error instanceof Refused) throw error;
    const needsOnlyItsGame = needs.game && !needs.library && !needs.facts;
    const lastSeen = needsOnlyItsGame && (unsaved.games.get(id) ?? onScreen.get(id));
    if (!lastSeen) throw refused('storage_failed', error);
    keepInMemory({ games: [lastSeen] });
    return rowsFor(null, wanted, false);
  }
}

/**
 * Runs `work` once this tab's earlier writes have ended.
 * @type {<T>(work: () => Promise<T>) => Promise<T>}
 */
function inTurn(work) {
  const done = lastWrite.then(work);
  lastWrite = done.catch(() => {});
  return done;
}

/**
 * Another tab may have played on a game while this one had it only in memory. This tab's row then
 * gets a new id, so that both games are kept.
 * @type {(transaction: Transaction, row: GameRow) => Promise<GameRow>}
 */
async function besideOthers(transaction, row) {
  if (!unsaved.games.has(row.id)) return row;
  /** @type {GameRow | undefined} */
  const stored = await transaction.objectStore('games').get(row.id);
  const hasParted = stored?.game.events.some(
    (event, index) => asJson(event) !== asJson(row.game.events[index]),
  );
  return hasParted ? { ...row, id: `${row.id.slice(0, 32)}-${Date.now().toString(36)}` } : row;
}

/**
 * Writes all or nothing. Gives false, and writes nothing, if `isCurrent` says that the rows which
 * the writes rest on have changed.
 * @param {IDBPDatabase} db
 * @param {Partial<Writes>} writes
 * @param {string} id Of the game that the request names.
 * @param {(transaction: Transaction) => Promise<boolean>} isCurrent
 */
async function toDisk(db, writes, id = '', isCurrent = async () => true) {
  const { games = [], results = [], facts = [] } = writes;
  const transaction = db.transaction(STORES, 'readwrite', { durability: 'strict' });
  transaction.done.catch(() => {});
  undecided.add(transaction);
  try {
    if (!(await isCurrent(transaction))) return false;
    const gameRows = await Promise.all(games.map((row) => besideOthers(transaction, row)));
    const pages = await pagesWith(transaction.objectStore('facts'), facts);
    undecided.delete(transaction);
    // A request that fails ends the whole transaction, and `done` then rejects.
    const ignore = () => {};
    if (writes.erasesFacts) transaction.objectStore('facts').clear().catch(ignore);
    if (writes.released) transaction.objectStore('games').delete(id).catch(ignore);
    for (const [name, rows] of Object.entries({
      games: gameRows,
      finishes: results,
      facts: pages,
    })) {
      for (const row of rows) transaction.objectStore(name).put(row).catch(ignore);
    }
    await transaction.done;
  } catch (error) {
    abort(transaction);
    throw error;
  } finally {
    undecided.delete(transaction);
  }
  for (const game of games) unsaved.games.delete(game.id);
  for (const result of results) unsaved.finishes.delete(result.id);
  for (const fact of facts) unsaved.facts.delete(fact.text);
  return true;
}

/** @param {Partial<Writes>} writes */
function keepInMemory({ games = [], results = [], facts = [] }) {
  const wasAllSaved = !hasUnsaved();
  for (const game of games) unsaved.games.set(game.id, game);
  for (const result of results) unsaved.finishes.set(result.id, result);
  for (const fact of facts) unsaved.facts.set(fact.text, fact);
  if (wasAllSaved && hasUnsaved()) tell('kept', false);
  saveAfter(RETRY_MS);
}

/**
 * Each game is written by itself, as there may be room for some of them.
 * @param {IDBPDatabase | null} db
 */
async function saveUnsaved(db) {
  if (!db || isNewer(db)) return;
  for (const game of [...unsaved.games.values()]) await toDisk(db, { games: [game] });
  await toDisk(db, { results: [...unsaved.finishes.values()], facts: [...unsaved.facts.values()] });
  announceChange();
}

/** @param {number} ms */
function saveAfter(ms) {
  clearTimeout(retryTimer);
  retryTimer = window.setTimeout(async () => {
    await inTurn(() => withDatabase(saveUnsaved)).catch(() => {});
    if (hasUnsaved()) saveAfter(RETRY_MS);
    else tell('kept', true);
  }, ms);
}

/**
 * A request, with the rows that it was given. `isBulk` is true for an import or a restore.
 * @typedef {Wanted & {rows: string, isBulk: boolean}} Answered
 */

/**
 * @typedef {'stored' | 'stale' | 'closed' | 'storage_newer' | 'storage_full'} Attempt
 * @type {(writes: Writes, request: Answered) => Promise<Attempt>}
 */
async function tryDisk(writes, request) {
  /** @param {Transaction} transaction */
  const isCurrent = async (transaction) =>
    (await rowsFor(transaction, request, true)) === request.rows;
  try {
    return await withDatabase(async (db) => {
      if (isOvertaken) throw refused('outdated', 'a newer version has the database');
      if (!db) return 'closed';
      if (isNewer(db)) return 'storage_newer';
      return (await toDisk(db, writes, request.id, isCurrent)) ? 'stored' : 'stale';
    });
  } catch (error) {
    if (error instanceof Refused) throw error;
    return 'storage_full';
  }
}

/**
 * Keeps what the disk has not taken. Many games at once are refused instead, unless there is no
 * database at all, and so is a removal from the disk. Gives false if the writes are stale.
 * @type {(writes: Writes, request: Answered, cause: Attempt) => Promise<boolean>}
 */
async function tryMemory(writes, request, cause) {
  const hasGames = writes.games.length + writes.results.length > 0;
  if (cause !== 'closed' && (writes.erasesFacts || (request.isBulk && hasGames))) {
    throw refused(cause, 'nothing was changed');
  }
  if (writes.released && !unsaved.games.has(request.id)) throw refused('not_deleted', request.id);
  if ((await read(request)) !== request.rows) return false;
  keepInMemory(writes);
  return true;
}

/**
 * Makes a request's writes. Gives false if the rows that the request was given have changed since;
 * it is then to be asked again.
 * @type {(writes: Writes, request: Answered) => Promise<boolean>}
 */
export const commit = (writes, request) =>
  inTurn(async () => {
    const hadUnsaved = hasUnsaved();
    const attempt = await tryDisk(writes, request);
    if (attempt === 'stale') return false;
    if (attempt !== 'stored' && !(await tryMemory(writes, request, attempt))) return false;

    for (const game of writes.games) {
      if (onScreen.has(game.id)) onScreen.set(game.id, game);
    }
    if (writes.released) {
      unsaved.games.delete(request.id);
      onScreen.delete(request.id);
    }
    if (writes.erasesFacts) unsaved.facts.clear();
    if (hadUnsaved && attempt === 'stored') saveAfter(0);
    announceChange();
    return true;
  });
