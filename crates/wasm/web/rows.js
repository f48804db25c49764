// Finds the rows that a request needs, on disk and among those that are only in memory.
import { unwrap } from 'idb';
import { CATEGORIES } from '../../page/web/js/base/catalogue.js';
import { readFacts } from './facts.js';

/** @import { FactRow, FactSelection, GameRow, Needs, Row, Selection } from './protocol.js' */

/** @typedef {import('idb').IDBPTransaction<unknown, string[], 'readonly' | 'readwrite'>} Transaction */

/**
 * What a request needs, and the id of the game that it names.
 * @typedef {{needs: Needs, id: string}} Wanted
 */

/** What could not be stored yet. It takes the place of what is on disk. */
export const unsaved = {
  /** @type {Map<string, GameRow>} By id. */
  games: new Map(),
  /** @type {Map<string, Row>} By id. */
  finishes: new Map(),
  /** @type {Map<string, FactRow>} By text. */
  facts: new Map(),
};

/**
 * Writes any row as JSON, also a damaged one that holds a circle or a BigInt.
 * @param {unknown} row
 */
export function asJson(row) {
  try {
    return JSON.stringify(row);
  } catch {
    const seen = new WeakSet();
    return JSON.stringify(row, (_, value) => {
      if (typeof value === 'bigint') return String(value);
      if (!(value instanceof Object)) return value;
      if (seen.has(value)) return false;
      seen.add(value);
      return value;
    });
  }
}

/**
 * Null if the database cannot be opened, or is a newer one without this store.
 * @type {(transaction: Transaction | null, name: string) => ReturnType<Transaction['objectStore']> | null}
 */
const storeIn = (transaction, name) =>
  transaction?.objectStoreNames.contains(name) ? transaction.objectStore(name) : null;

/**
 * The rows of games or of results, on disk and in memory together.
 * @template {'games' | 'finishes'} Name
 * @param {Transaction | null} transaction
 * @param {Name} name
 */
function rowsIn(transaction, name) {
  /** @typedef {Name extends 'games' ? GameRow : Row} Found */
  const store = storeIn(transaction, name);
  const inMemory = /** @type {Map<string, Found>} */ (unsaved[name]);

  /**
   * A row that the browser cannot read comes back as its id alone, and the transaction goes on.
   * @type {(id: string) => Promise<Found | undefined>}
   */
  const read = (id) =>
    new Promise((resolve) => {
      if (!store || inMemory.has(id)) return resolve(inMemory.get(id));
      const request = /** @type {IDBObjectStore} */ (unwrap(store)).get(id);
      request.onsuccess = () => resolve(request.result);
      request.onerror = (event) => {
        event.preventDefault();
        event.stopPropagation();
        resolve(/** @type {Found} */ ({ id }));
      };
    });

  /** @param {unknown[]} ids */
  async function get(ids) {
    const distinct = /** @type {string[]} */ ([...new Set(ids)]);
    const rows = await Promise.all(distinct.map(read));
    return rows.filter((row) => !!row);
  }

  /** The oldest first. */
  async function ids() {
    const onDisk = (await store?.getAllKeys()) ?? [];
    return [...new Set([...onDisk, ...inMemory.keys()])].map(String);
  }

  return { store, get, ids };
}

/** @typedef {ReturnType<typeof rowsIn<'games'>>} Games */
/** @typedef {Extract<Selection, {by: 'latest'}>} Latest */

/** @type {Latest} */
const ALL_BY_POST = { by: 'latest', categories: ['post'], skip: 0, take: Infinity, deleted: false };

/**
 * The ids that can be among the latest games, and how many rows the index does not file at all.
 * @type {(store: NonNullable<Games['store']>, selection: Latest) => Promise<{
 *   ids: unknown[],
 *   unfiled: number,
 * }>}
 */
async function latestInIndex(store, { categories, skip, take }) {
  /** @param {string} category */
  const idsOf = (category) =>
    store
      .index('latest')
      .getAllKeys(IDBKeyRange.bound([category, -Infinity], [category, Infinity]));
  const filed = await Promise.all(CATEGORIES.map(idsOf));
  const ids = categories.flatMap((it) => filed[CATEGORIES.indexOf(it)]?.slice(-skip - take) ?? []);
  const unfiled = (await store.count()) - filed.flat().length;
  return { ids: [...ids, ...unsaved.games.keys()], unfiled };
}

/**
 * A damaged row that belongs in no list comes first in each, as null.
 * @type {(games: Games, selection: Latest, isIndexed: boolean) => Promise<(GameRow | null)[]>}
 */
async function latest(games, selection, isIndexed) {
  const { ids, unfiled } =
    isIndexed && games.store
      ? await latestInIndex(games.store, selection)
      : { ids: await games.ids(), unfiled: 0 };
  const rows = await games.get(ids);
  const sound = rows.filter(
    (row) => CATEGORIES.includes(row.shelf) && Number.isFinite(row.updatedAt),
  );
  const damaged = Array(rows.length - sound.length + unfiled).fill(null);
  const listed = sound.filter((row) => selection.categories.includes(row.shelf));
  listed.sort((a, b) => b.updatedAt - a.updatedAt || (a.id < b.id ? 1 : -1));
  return [...damaged, ...listed].slice(selection.skip, selection.skip + selection.take);
}

/** @type {(games: Games, keys: string[], isIndexed: boolean) => Promise<GameRow[]>} */
async function withKeys(games, keys, isIndexed) {
  const index = isIndexed && games.store?.index('keys');
  const onDisk = index ? await Promise.all(keys.map((key) => index.getAllKeys(key))) : [];
  const wanted = new Set(keys);
  const inMemory = [...unsaved.games.values()].filter((row) =>
    row.keys.some((key) => wanted.has(key)),
  );
  return games.get([...onDisk.flat(), ...inMemory.map(({ id }) => id)].sort());
}

/**
 * @param {Transaction | null} transaction
 * @param {Selection} selection
 * @param {boolean} isIndexed
 * @returns {Promise<{games?: (GameRow | null)[], deleted?: Row[], ids?: string[]}>}
 */
async function library(transaction, selection, isIndexed) {
  const games = rowsIn(transaction, 'games');
  const finishes = rowsIn(transaction, 'finishes');
  switch (selection.by) {
    case 'latest':
      return {
        games: await latest(games, selection, isIndexed),
        deleted: selection.deleted ? await finishes.get(await finishes.ids()) : [],
      };
    case 'contents':
      return { ids: [...new Set([...(await games.ids()), ...(await finishes.ids())])] };
    case 'ids':
      return { games: await games.get(selection.ids), deleted: await finishes.get(selection.ids) };
    case 'keys': {
      const found = await withKeys(games, selection.keys, isIndexed);
      const byPost = selection.post ? await latest(games, ALL_BY_POST, isIndexed) : [];
      const others = selection.post ? found.filter((row) => row.shelf !== 'post') : found;
      return { games: [...others, ...byPost], deleted: await finishes.get(selection.keys) };
    }
  }
}

/**
 * The game with this id, and then its rematch if it has one.
 * @type {(transaction: Transaction | null, id: string) => Promise<GameRow[]>}
 */
async function withRematch(transaction, id) {
  const games = rowsIn(transaction, 'games');
  const named = await games.get([id]);
  const rematch = named[0]?.rematch;
  return typeof rematch === 'string' ? [...named, ...(await games.get([rematch]))] : named;
}

/**
 * @param {Transaction | null} transaction
 * @param {FactSelection} selection
 * @param {boolean} withTotal
 */
async function facts(transaction, selection, withTotal) {
  const store = storeIn(transaction, 'facts');
  /** @param {FactSelection} wanted */
  async function texts(wanted) {
    const onDisk = store ? await readFacts(store, wanted) : [];
    const inMemory = [...unsaved.facts.values()].filter(
      ({ topic }) => wanted.by === 'all' || wanted.topics.includes(topic),
    );
    return [...onDisk, ...inMemory.map(({ text }) => text)];
  }
  return {
    texts: await texts(selection),
    total: withTotal ? (await texts({ by: 'all' })).length : 0,
  };
}

/**
 * What `browser::Rows` in `play` takes.
 * @param {Transaction | null} transaction
 * @param {Wanted} wanted
 * @param {boolean} isIndexed False for a newer database, whose indexes may mean something else.
 */
export async function gather(transaction, { needs, id }, isIndexed) {
  return {
    named: needs.game ? await withRematch(transaction, id) : [],
    library: needs.library && (await library(transaction, needs.library, isIndexed)),
    facts: needs.facts ? await facts(transaction, needs.facts, needs.adds) : undefined,
  };
}
