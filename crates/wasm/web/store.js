// The games of this browser. What cannot be stored is held in memory, so that play goes on.
import { Refused, tell } from '../../page/web/js/backend.js';
import { withDatabase } from './database.js';

/**
 * This is a stored form: a field may be added, but never changed. Times are milliseconds since 1970.
 * @typedef {object} Entry
 * @property {string} id Later games have larger ones.
 * @property {{setup: {imported: boolean}, events: {kind: string}[]}} game In the serde form of `play`.
 * @property {unknown[]} verdicts
 * @property {number} createdAt
 * @property {number} updatedAt
 * @property {number} playedAt Of the last turn or resignation.
 * @property {string} [record] What an imported game is exported as.
 * @property {string} [rematch] The id of the next game.
 */

/**
 * What is left of a deleted game against the computer. This is a stored form too.
 * @typedef {{id: string, playedAt: number, finish: unknown}} Finished
 */

/** @type {Finished[]} */
const unsavedFinishes = [];
/** @type {Map<string, Entry>} */
const unsaved = new Map();
/** The game that was read last, in case the next read fails. @type {Entry | undefined} */
let latest;
const [here, otherTabs] = [new EventTarget(), new BroadcastChannel('feldzug')];
/** @type {Promise<unknown>} */
let writing = Promise.resolve();

otherTabs.onmessage = () => here.dispatchEvent(new Event('change'));
// A tab that sleeps may miss that message.
document.addEventListener('visibilitychange', () => here.dispatchEvent(new Event('change')));

/** Resolves when a game may have changed, in any tab, or the signal aborts. @param {AbortSignal} signal */
export const nextChange = (signal) =>
  new Promise((resolve) => {
    here.addEventListener('change', resolve, { once: true, signal });
    signal.addEventListener('abort', resolve);
  });

/** @type {<T>(otherwise: () => T) => (error: unknown) => T} */
const ifStorageFails = (otherwise) => (error) => {
  if (error instanceof Refused) throw error;
  return otherwise();
};

/** @param {Entry | undefined} entry */
function existing(entry) {
  if (!entry) throw new Refused({ error: 'not_found', message: 'there is no game with this id' });
  latest = entry;
  return entry;
}

/** @param {string} id */
const remembered = (id) => unsaved.get(id) ?? (latest?.id === id ? latest : undefined);

/** @param {string} id */
export const find = async (id) =>
  existing(
    unsaved.get(id) ?? (await withDatabase((db) => db.get('games', id)).catch(ifStorageFails(() => remembered(id)))),
  );

/** The oldest first. */
export async function all() {
  /** @type {Entry[]} */
  const stored = await withDatabase((db) => db.getAll('games')).catch(ifStorageFails(() => []));
  return [...stored.filter(({ id }) => !unsaved.has(id)), ...unsaved.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
}

/** Whether every game is on disk, and the next would be, if only after a reload. */
export const isKept = async () =>
  unsaved.size === 0 && (await withDatabase(async () => true).catch((error) => error instanceof Refused));

/** Whether `entry` can take the place of `stored` with no event lost. @type {(entry: Entry, stored?: Entry) => boolean} */
const extendsGame = ({ game }, stored) =>
  stored?.game.events.every((event, index) => JSON.stringify(event) === JSON.stringify(game.events[index])) ?? true;

/**
 * Writes what `make` gives, all or nothing, while no other tab can change the game that it is given.
 * @param {string | null} id
 * @param {(entry: Entry | undefined) => Entry[]} make
 * @returns {Promise<Entry[]>} Resolves once they are on disk, or held in memory.
 */
function write(id, make) {
  /** @param {import('idb').IDBPDatabase} db */
  async function toDisk(db) {
    const { store, done } = db.transaction('games', 'readwrite', { durability: 'strict' });
    done.catch(() => {});
    const [stored, held] = id === null ? [] : [await store.get(id), unsaved.get(id)];
    if (held && !extendsGame(held, stored)) throw new Error('another tab has played this game on');
    const entries = make(held ?? stored);
    await Promise.all([...entries.map((entry) => store.put(entry)), done]);
    for (const entry of entries) unsaved.delete(entry.id);
    return entries;
  }

  function toMemory() {
    const entries = make(id === null ? undefined : remembered(id));
    if (unsaved.size === 0 && entries.length > 0) tell('unkept', null);
    for (const entry of entries) unsaved.set(entry.id, entry);
    return entries;
  }

  const written = writing.then(() => withDatabase(toDisk).catch(ifStorageFails(toMemory)));
  writing = written.then(
    (entries) => entries.length > 0 && announce(),
    () => {},
  );
  return written;
}

function announce() {
  here.dispatchEvent(new Event('change'));
  otherTabs.postMessage(null);
}

/** @param {Entry[]} entries */
export const add = (entries) => write(null, () => entries);

/** @type {(id: string, edit: (entry: Entry) => Entry[]) => Promise<Entry>} */
export async function change(id, edit) {
  const [changed] = await write(id, (entry) => edit(existing(entry)));
  return changed ?? find(id);
}

/** @returns {Promise<Finished[]>} */
export const finishes = async () => [
  ...(await withDatabase((db) => db.getAll('finishes')).catch(ifStorageFails(() => []))),
  ...unsavedFinishes,
];

/** @type {(id: string, finished: Finished | null) => Promise<void>} */
export async function remove(id, finished) {
  await writing;
  const refused = () => {
    if (!unsaved.has(id)) throw new Refused({ error: 'not_deleted', message: id });
    if (finished) unsavedFinishes.push(finished);
  };
  /** @param {import('idb').IDBPDatabase} db */
  async function fromDisk(db) {
    const both = db.transaction(['games', 'finishes'], 'readwrite');
    await Promise.all([
      finished && both.objectStore('finishes').put(finished),
      both.objectStore('games').delete(id),
      both.done,
    ]);
  }
  await withDatabase(fromDisk).catch(ifStorageFails(refused));
  unsaved.delete(id);
  latest = undefined;
  announce();
}
