// Finds the rows that a request needs, on disk and among those that are only in memory.
import { unwrap } from 'idb';
import { SHELVES } from '../../page/web/js/base/catalogue.js';

/**
 * The stored forms `local::Entry` and `Finished` of `play`, as far as they are looked at here. Any
 * row may be damaged.
 * @typedef {{id: string}} Row
 * @typedef {Row & {
 *   shelf: string;
 *   game: {events: {kind: string}[]};
 *   updatedAt: number;
 *   rematch?: string;
 *   keys: string[];
 * }} Entry
 */
/**
 * @typedef {import('idb').IDBPTransaction<unknown, string[], 'readonly' | 'readwrite'>} Transaction
 */
/** @typedef {Extract<import('./core.js').Selection, {by: 'latest'}>} Latest */

/** What could not be stored yet. It takes the place of what is on disk. */
export const unsaved = {
  games: /** @type {Map<string, Entry>} */ (new Map()),
  finishes: /** @type {Map<string, Row>} */ (new Map()),
};

/**
 * Whatever a damaged row holds.
 * @param {unknown} row
 */
export function asJson(row) {
  try {
    return JSON.stringify(row);
  } catch {
    const seen = new WeakSet();
    /** @type {(key: string, value: unknown) => unknown} */
    const plain = (_, value) =>
      value instanceof Object
        ? !seen.has(value) && seen.add(value) && value
        : typeof value === 'bigint'
          ? String(value)
          : value;
    return JSON.stringify(row, plain);
  }
}

/**
 * One of the two stores. A newer database may lack it, and one that cannot be opened does.
 * @template {keyof typeof unsaved} Name
 * @param {Transaction | null} transaction
 * @param {Name} name
 */
function table(transaction, name) {
  /** @typedef {Name extends 'games' ? Entry : Row} Its */
  const store = transaction?.objectStoreNames.contains(name) ? transaction.objectStore(name) : null;
  const held = /** @type {Map<string, Its>} */ (unsaved[name]);

  /**
   * A row that the browser cannot read is only its id, and does not end the transaction.
   * @param {string} id
   */
  const read = (id) =>
    /** @type {Promise<Its | undefined>} */ (
      new Promise((resolve) => {
        if (!store || held.has(id)) return resolve(held.get(id));
        const request = /** @type {IDBObjectStore} */ (unwrap(store)).get(id);
        request.onsuccess = () => resolve(request.result);
        request.onerror = (event) => {
          event.preventDefault();
          event.stopPropagation();
          resolve(/** @type {Its} */ ({ id }));
        };
      })
    );
  return {
    store,
    /** @param {unknown[]} ids */
    get: async (ids) =>
      (await Promise.all([...new Set(/** @type {string[]} */ (ids))].map(read))).filter(
        (row) => !!row,
      ),
    /** The first made first. */
    ids: async () =>
      [...new Set([...((await store?.getAllKeys()) ?? []), ...held.keys()])].map(String),
  };
}

/** @typedef {ReturnType<typeof table<'games'>>} Games */

/**
 * Without indexes, all games are read.
 * @type {(games: Games, selection: Latest, isIndexed: boolean) => Promise<(Entry | null)[]>}
 */
async function latest({ store, get, ids }, { shelves, skip, take }, isIndexed) {
  /** @param {string} shelf */
  const range = (shelf) => IDBKeyRange.bound([shelf, -Infinity], [shelf, Infinity]);
  const index = isIndexed && store?.index('latest');
  const filed =
    index && (await Promise.all(SHELVES.map((shelf) => index.getAllKeys(range(shelf)))));
  const newest =
    filed && shelves.flatMap((shelf) => filed[SHELVES.indexOf(shelf)]?.slice(-skip - take) ?? []);
  const rows = await get(newest ? [...newest, ...unsaved.games.keys()] : await ids());
  const placed = rows.filter(
    ({ shelf, updatedAt }) => SHELVES.includes(shelf) && Number.isFinite(updatedAt),
  );
  // A row that has no place in any list comes first in each.
  const strays =
    rows.length -
    placed.length +
    (filed && store ? (await store.count()) - filed.flat().length : 0);
  const listed = placed.filter(({ shelf }) => shelves.includes(shelf));
  listed.sort((a, b) => b.updatedAt - a.updatedAt || (a.id < b.id ? 1 : -1));
  return [...Array(strays).fill(null), ...listed].slice(skip, skip + take);
}

/** @type {(games: Games, keys: string[], isIndexed: boolean) => Promise<Entry[]>} */
async function withKeys({ store, get }, keys, isIndexed) {
  const [index, wanted] = [isIndexed && store?.index('keys'), new Set(keys)];
  const filed = index ? (await Promise.all(keys.map((key) => index.getAllKeys(key)))).flat() : [];
  const held = [...unsaved.games.values()].filter((entry) =>
    entry.keys.some((key) => wanted.has(key)),
  );
  return get([...filed, ...held.map(({ id }) => id)].sort());
}

/**
 * @type {(
 *   transaction: Transaction | null,
 *   needs: import('./core.js').Needs,
 *   id: string,
 *   isIndexed: boolean,
 * ) => Promise<{entries: (Entry | null)[]; deleted?: Row[]; ids?: string[]}>}
 */
export async function gather(transaction, { game, library }, id, isIndexed) {
  const [games, finishes] = [table(transaction, 'games'), table(transaction, 'finishes')];
  switch (library?.by) {
    case 'latest': {
      const deleted = library.deleted ? await finishes.get(await finishes.ids()) : [];
      return { entries: await latest(games, library, isIndexed), deleted };
    }
    case 'contents':
      return {
        entries: [],
        ids: [...new Set([...(await games.ids()), ...(await finishes.ids())])],
      };
    case 'ids':
      return { entries: await games.get(library.ids), deleted: await finishes.get(library.ids) };
    case 'keys':
      return {
        entries: await withKeys(games, library.keys, isIndexed),
        deleted: await finishes.get(library.keys),
      };
  }
  const named = await games.get(game ? [id] : []);
  const rematch = named[0]?.rematch;
  return {
    entries: [...named, ...(await games.get(typeof rematch === 'string' ? [rematch] : []))],
  };
}
