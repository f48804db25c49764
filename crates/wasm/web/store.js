// The games of this browser. What cannot be stored is held in memory, so that play goes on.
import { Refused, tell } from '../../page/web/js/backend.js';
import { undecided, withDatabase } from './database.js';

/**
 * The stored form `local::Entry` of `play`, as far as it is looked at here.
 * @typedef {{id: string, shelf: string, game: {events: {kind: string}[]}, updatedAt: number, rematch?: string}} Entry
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
 * Writes the entries that `make` gives, all or nothing, while no other tab can change the games that it is given:
 * the one with this id, and its rematch.
 * @template {{entries?: Entry[]}} Made
 * @param {string | null} id
 * @param {(entries: Entry[]) => Made} make
 * @returns {Promise<Made>} Resolves once they are on disk, or held in memory.
 */
export function change(id, make) {
  /** @param {import('idb').IDBPDatabase} db */
  async function toDisk(db) {
    const transaction = db.transaction('games', 'readwrite', { durability: 'strict' });
    const { store, done } = transaction;
    undecided.add(transaction);
    done.catch(() => {}).then(() => undecided.delete(transaction));
    const [stored, held] = id === null ? [] : [await store.get(id), unsaved.get(id)];
    if (held && !extendsGame(held, stored)) throw new Error('another tab has played this game on');
    const named = id === null ? null : existing(held ?? stored);
    const next = named?.rematch && (unsaved.get(named.rematch) ?? (await store.get(named.rematch)));
    const made = make([named, next].filter(Boolean));
    undecided.delete(transaction);
    await Promise.all([...(made.entries ?? []).map((entry) => store.put(entry)), done]);
    for (const entry of made.entries ?? []) unsaved.delete(entry.id);
    return made;
  }

  function toMemory() {
    const named = id === null ? undefined : existing(remembered(id));
    const made = make([named, unsaved.get(named?.rematch ?? '')].filter((entry) => entry !== undefined));
    if (unsaved.size === 0 && made.entries?.length) tell('unkept', null);
    for (const entry of made.entries ?? []) unsaved.set(entry.id, entry);
    return made;
  }

  const written = writing.then(() => withDatabase(toDisk).catch(ifStorageFails(toMemory)));
  writing = written.then(
    ({ entries }) => entries?.length && announce(),
    () => {},
  );
  return written;
}

function announce() {
  here.dispatchEvent(new Event('change'));
  otherTabs.postMessage(null);
}

/** @param {Entry[]} entries */
export const add = (entries) => change(null, () => ({ entries }));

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
