// The games of this browser. A change that cannot be stored is held in memory, so that play goes
// on, and is stored once it can be.
import { Refused, tell } from '../../page/web/js/base/backend.js';
import { abort, database, isNewer, isOvertaken, undecided, withDatabase } from './database.js';
import { asJson, gather, unsaved } from './rows.js';

/** @import { IDBPDatabase } from 'idb' */
/** @import { Needs, Next } from './core.js' */
/** @import { Entry, Transaction } from './rows.js' */
/** @typedef {{needs: Needs, id: string}} Wanted */

const STORES = /** @type {const} */ (['games', 'finishes']);
const RETRY_MS = 3000;

/**
 * The games that are on screen, as they were last seen. Play goes on from them if storage fails.
 * @type {Map<string, Entry | null>}
 */
export const onScreen = new Map();
const [here, otherTabs] = [new EventTarget(), channel()];
/** @type {Promise<unknown>} */
let writing = Promise.resolve();
let retrying = 0;

/**
 * Firefox refuses one where cookies are blocked. Then no tab has storage that another could change.
 */
function channel() {
  try {
    return new BroadcastChannel('feldzug');
  } catch {
    return null;
  }
}

otherTabs?.addEventListener('message', () => here.dispatchEvent(new Event('change')));
// A tab that sleeps may miss that message.
document.addEventListener('visibilitychange', () => here.dispatchEvent(new Event('change')));
database.addEventListener('cleared', () => {
  for (const [id, entry] of onScreen) if (entry) unsaved.games.set(id, entry);
  tell('cleared', null);
  saveSoon(0);
});

/**
 * Resolves when a game may have changed, in any tab, or the signal aborts.
 * @param {AbortSignal} signal
 */
export const nextChange = (signal) =>
  new Promise((resolve) => {
    here.addEventListener('change', resolve, { once: true, signal });
    signal.addEventListener('abort', resolve);
  });

function announce() {
  here.dispatchEvent(new Event('change'));
  otherTabs?.postMessage(null);
}

const hasUnsaved = () => unsaved.games.size + unsaved.finishes.size > 0;

/**
 * Why not every game is on disk, or the next would not be. Null if all is well, if only after a
 * reload.
 */
export const trouble = () =>
  withDatabase(async (db) =>
    !db ? 'closed' : isNewer(db) ? 'newer' : hasUnsaved() ? 'full' : null,
  );

/** @type {(error: string, message: unknown) => Refused} */
const refused = (error, message) => new Refused({ error, message: String(message) });

/**
 * The fields of `local::Supplied` that hold rows, as JSON without the braces.
 * @type {(transaction: Transaction | null, wanted: Wanted, isIndexed: boolean) => Promise<string>}
 */
async function rowsFor(transaction, { needs, id }, isIndexed) {
  const { entries, deleted = [], ids = [] } = await gather(transaction, needs, id, isIndexed);
  if (needs.game && entries.length === 0)
    throw refused(transaction ? 'not_found' : 'storage_failed', id);
  if (needs.game && onScreen.has(id)) onScreen.set(id, entries[0] ?? null);
  return `"entries":[${entries.map(asJson)}],"deleted":[${deleted.map(asJson)}],"ids":${JSON.stringify(ids)}`;
}

/**
 * Rejects if storage fails, and never takes that for an empty library.
 * @param {Wanted} wanted
 */
export async function read(wanted) {
  const { needs, id } = wanted;
  if (!needs.game && !needs.library) return rowsFor(null, wanted, false);
  try {
    return await withDatabase((db) => {
      const names = STORES.filter((name) => db?.objectStoreNames.contains(name));
      const transaction = db && names.length > 0 ? db.transaction(names) : null;
      transaction?.done.catch(() => {});
      return rowsFor(transaction, wanted, db !== null && !isNewer(db));
    });
  } catch (error) {
    const known = needs.game && (unsaved.games.get(id) ?? onScreen.get(id));
    if (error instanceof Refused) throw error;
    if (!known) throw refused('storage_failed', error);
    hold({ entries: [known] });
    return rowsFor(null, wanted, false);
  }
}

/** @type {<T>(work: () => Promise<T>) => Promise<T>} */
function inTurn(work) {
  const done = writing.then(work);
  writing = done.catch(() => {});
  return done;
}

/**
 * If another tab has played on a game that was held in memory here, both are kept.
 * @type {(transaction: Transaction, entry: Entry) => Promise<Entry>}
 */
async function besideOthers(transaction, entry) {
  /** @type {Entry | undefined} */
  const stored = unsaved.games.has(entry.id)
    ? await transaction.objectStore('games').get(entry.id)
    : undefined;
  const isContinued = stored?.game.events.every(
    (event, index) => asJson(event) === asJson(entry.game.events[index]),
  );
  return isContinued === false
    ? { ...entry, id: `${entry.id.slice(0, 32)}-${Date.now().toString(36)}` }
    : entry;
}

/**
 * Writes all or nothing. False if `isCurrent` says that the changes are out of date.
 * @type {(
 *   db: IDBPDatabase,
 *   changes: Partial<Next>,
 *   id?: string,
 *   isCurrent?: (transaction: Transaction) => Promise<boolean>,
 * ) => Promise<boolean>}
 */
async function toDisk(
  db,
  { entries = [], results = [], released },
  id = '',
  isCurrent = async () => true,
) {
  const transaction = db.transaction([...STORES], 'readwrite', { durability: 'strict' });
  const [games, finishes] = [transaction.objectStore('games'), transaction.objectStore('finishes')];
  transaction.done.catch(() => {});
  undecided.add(transaction);
  try {
    if (!(await isCurrent(transaction))) return false;
    const rows = await Promise.all(entries.map((entry) => besideOthers(transaction, entry)));
    undecided.delete(transaction);
    // A request that fails ends the whole transaction.
    for (const row of rows) games.put(row).catch(() => {});
    for (const result of results) finishes.put(result).catch(() => {});
    if (released) games.delete(id).catch(() => {});
    await transaction.done;
  } catch (error) {
    abort(transaction);
    throw error;
  } finally {
    undecided.delete(transaction);
  }
  for (const entry of entries) unsaved.games.delete(entry.id);
  for (const result of results) unsaved.finishes.delete(result.id);
  return true;
}

/** @param {Partial<Next>} changes */
function hold({ entries = [], results = [] }) {
  const isFirst = !hasUnsaved();
  for (const entry of entries) unsaved.games.set(entry.id, entry);
  for (const result of results) unsaved.finishes.set(result.id, result);
  if (isFirst && hasUnsaved()) tell('kept', false);
  saveSoon(RETRY_MS);
}

/**
 * Each by itself, as there may be room for some.
 * @param {IDBPDatabase | null} db
 */
async function saveHeld(db) {
  if (!db || isNewer(db)) return;
  const games = [...unsaved.games.values()].map((entry) => ({ entries: [entry] }));
  for (const changes of [...games, { results: [...unsaved.finishes.values()] }])
    await toDisk(db, changes);
  announce();
}

/** @param {number} ms */
function saveSoon(ms) {
  clearTimeout(retrying);
  retrying = window.setTimeout(async () => {
    await inTurn(() => withDatabase(saveHeld)).catch(() => {});
    if (hasUnsaved()) saveSoon(RETRY_MS);
    else tell('kept', true);
  }, ms);
}

/**
 * Stores what a request has changed, unless the rows that it was given have changed since: then it
 * is to be asked again.
 * @param {Next} changes
 * @param {Wanted & {rows: string, isBulk: boolean}} asked
 *   Bulk data is not held in memory beside a database, but refused whole.
 */
export const commit = (changes, { rows, isBulk, ...wanted }) =>
  inTurn(async () => {
    const [{ id }, wasHolding] = [wanted, hasUnsaved()];
    /** @param {string | null} cause */
    async function toMemory(cause) {
      if (cause && isBulk) throw refused(cause, 'nothing was stored');
      if (changes.released && !unsaved.games.has(id)) throw refused('not_deleted', id);
      if ((await read(wanted)) !== rows) return false;
      hold(changes);
      return true;
    }
    /** @param {Transaction} transaction */
    const isCurrent = async (transaction) => (await rowsFor(transaction, wanted, true)) === rows;
    const outcome = await withDatabase(async (db) => {
      if (isOvertaken) throw refused('outdated', 'a newer version has the database');
      return !db ? null : isNewer(db) ? 'storage_newer' : toDisk(db, changes, id, isCurrent);
    }).catch((error) => (error instanceof Refused ? Promise.reject(error) : 'storage_full'));
    if (!(typeof outcome === 'boolean' ? outcome : await toMemory(outcome))) return false;

    for (const entry of changes.entries ?? [])
      if (onScreen.has(entry.id)) onScreen.set(entry.id, entry);
    if (changes.released) for (const games of [unsaved.games, onScreen]) games.delete(id);
    if (wasHolding && outcome === true) saveSoon(0);
    announce();
    return true;
  });
