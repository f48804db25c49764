// The backend of the static site: `play` as WebAssembly, with the games in this browser.
import { isRefusal, tell } from '../../page/web/js/backend.js';
import { LISTED_GAMES } from '../../page/web/js/catalogue.js';
import { either, h } from '../../page/web/js/dom.js';
import { code } from './code.js';
import { call } from './core.js';
import * as store from './store.js';
import { think } from './thinking.js';

/** @import { Entry } from './store.js' */

const NEVER = new AbortController().signal;
const DOWNLOAD_MS = 60_000;

const seed = () => String(crypto.getRandomValues(new BigUint64Array(1))[0]);
let made = 0;

/** @type {(game: Entry['game'], record?: string) => Entry} */
function newEntry(game, record) {
  const now = Date.now();
  const parts = [now, made++, ...crypto.getRandomValues(new Uint32Array(1))];
  const id = parts.map((part) => part.toString(36).padStart(9, '0')).join('');
  return { id, game, verdicts: [], createdAt: now, updatedAt: now, playedAt: now, record };
}

/** @type {(name: string, ...values: unknown[]) => Promise<any>} */
const ask = (name, ...values) => code().then(() => call(name, ...values));

/** @type {(name: string, id: string, ...values: unknown[]) => Promise<any>} */
const askAbout = async (name, id, ...values) => ask(name, await store.find(id), ...values);

/** Stores the event, if any, that the call gives for the game as it then stands. @type {(name: string, id: string, ...values: unknown[]) => Promise<Entry>} */
async function addEvent(name, id, ...values) {
  await code();
  return store.change(id, (entry) => {
    const event = call(name, entry, ...values);
    return withEvents(entry, event ? [event] : []);
  });
}

/** What is to be stored. @type {(entry: Entry, events: Entry['game']['events']) => Entry[]} */
function withEvents(entry, events) {
  if (events.length === 0) return [];
  const now = Date.now();
  const playedAt = events.some(({ kind }) => ['turn', 'resignation'].includes(kind)) ? now : entry.playedAt;
  return [{ ...entry, game: { ...entry.game, events: [...entry.game.events, ...events] }, updatedAt: now, playedAt }];
}

/** The computer thinks for as long as its game is followed. @type {import('../../page/web/js/backend.js').Backend['follow']} */
async function follow(id, onView, left) {
  const ended = new AbortController();
  const signal = either(left, ended.signal);
  let thinking = { key: 'null', stop: new AbortController() };
  try {
    while (!signal.aborted) {
      const changed = store.nextChange(signal);
      const [entry] = await Promise.all([store.find(id), code()]);
      if (signal.aborted) break;
      onView(call('view', entry));
      const job = call('turnJob', entry);
      if (JSON.stringify(job) !== thinking.key) {
        thinking.stop.abort();
        thinking = { key: JSON.stringify(job), stop: new AbortController() };
        const stop = either(signal, thinking.stop.signal);
        if (job)
          think(stop, 'runTurn', job)
            .then((event) => addEvent('acceptTurn', id, job, event))
            .catch((error) => stop.aborted || ended.abort(error));
      }
      await changed;
    }
    if (!left.aborted) throw ended.signal.reason;
  } finally {
    ended.abort();
  }
}

/** One game that cannot be read must not hide the others. @type {(name: string, entries: Entry[]) => Promise<any[]>} */
async function askEach(name, entries) {
  await code();
  return entries.flatMap((entry) => {
    try {
      return [call(name, entry)];
    } catch (error) {
      console.error(entry.id, error);
      return [];
    }
  });
}

/** @param {string} [id] */
async function download(id) {
  const records = id ? [await askAbout('record', id)] : await askEach('record', await store.all());
  const href = URL.createObjectURL(new Blob([await ask('file', records)], { type: 'application/octet-stream' }));
  h('a', { href, download: `feldzug-${id ?? 'games'}.fzg` }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** Null unless this is a finished game against the computer. @param {Entry} entry */
function finishedOf(entry) {
  try {
    const finish = !entry.game.setup.imported && call('finish', entry);
    return finish ? { id: entry.id, playedAt: entry.playedAt, finish } : null;
  } catch {
    return null;
  }
}

/** @type {import('../../page/web/js/backend.js').Backend['importGames']} */
async function importGames(file) {
  /** @type {{game: Entry['game'], record: string, played: number | null}[]} */
  const games = await think(NEVER, 'readFile', new Uint8Array(await file.arrayBuffer()));
  /** @type {(string | null)[]} */
  const twins = await think(
    NEVER,
    'twins',
    await store.all(),
    games.map(({ record }) => record),
  );
  const entries = games.map(({ game, record, played }) => ({
    ...newEntry(game, record),
    updatedAt: played ?? Date.now(),
  }));
  askToPersist();
  await store.add(entries.filter((_, index) => !twins[index]));
  return { ids: entries.map(({ id }, index) => twins[index] ?? id), skipped: twins.filter(Boolean).length };
}

let hasAskedToPersist = false;

/** Some browsers put this question to the player, so it waits until there is something to lose. */
function askToPersist() {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}

/** @type {import('../../page/web/js/backend.js').Backend} */
export const browser = {
  async create(settings) {
    const entry = newEntry(await ask('create', settings, seed()));
    await store.add([entry]);
    return call('view', entry);
  },
  load: (id) => askAbout('view', id),
  follow,
  async command(id, command) {
    if ('seen' in command) askToPersist();
    return ask('view', await addEvent('command', id, command));
  },
  async rematch(id) {
    const { rematch: known } = await store.find(id);
    const isGone = (/** @type {unknown} */ error) => isRefusal(error, 'not_found') || Promise.reject(error);
    if (known && !(await askAbout('isReplaced', known).catch(isGone))) return askAbout('view', known);
    await code();
    const { rematch = '' } = await store.change(id, (entry) => {
      if (entry.rematch !== known) return [];
      const next = newEntry(call('rematch', entry, seed()));
      return [{ ...entry, rematch: next.id }, next];
    });
    return askAbout('view', rematch);
  },
  async receive(id, link) {
    const [receipt] = await askAbout('receive', id, link);
    await store.change(id, (entry) => withEvents(entry, call('receive', entry, link)[1]));
    return receipt;
  },
  share: (request) => ask('share', request),
  openLink: (link) => ask('link', { code: link }),
  puzzleOf: (position, signal) => think(signal, 'puzzleOf', { position }),
  workshop: (request, signal) => ask('workshop', request).finally(() => signal.throwIfAborted()),
  trial: (job, signal) => think(signal, 'trial', job),
  thoughts: (id) => askAbout('thoughts', id),
  async hint(id, steps, signal) {
    const job = await askAbout('hintJob', id, { steps });
    const hint = await think(signal, 'runHint', job);
    await addEvent('acceptHint', id, job);
    return hint;
  },
  async review(id, signal) {
    const [index, job] = (await askAbout('verdictJob', id)) ?? [];
    if (!job) return askAbout('review', id);
    const verdict = await think(signal, 'runVerdict', job);
    /** @param {Entry} entry */
    const keep = (entry) => [{ ...entry, verdicts: Object.assign([...entry.verdicts], { [index]: verdict }) }];
    return call('review', await store.change(id, keep));
  },
  paste: (paste, signal) => think(signal, 'paste', paste),
  puzzleHint: (request, signal) => think(signal, 'puzzleHint', request),
  draft: (position, steps) => ask('draft', { position, steps }),
  replay: (position, turns, signal) => ask('replay', { position, turns }).finally(() => signal.throwIfAborted()),
  sketch: (sketch, signal) => ask('sketch', sketch).finally(() => signal.throwIfAborted()),
  analyse: (position, signal) => think(signal, 'analyse', { position }),
  judge: (tried, signal) => think(signal, 'judge', tried),
  dailyPuzzle: (date, signal) => think(signal, 'dailyPuzzle', date),
  puzzle: (number, difficulty, signal) => think(signal, 'puzzle', number, difficulty),
  attempt: (position, turn, signal) => think(signal, 'attempt', { position, turn }),
  async list({ imported, skip }) {
    const entries = (await store.all()).filter(({ game }) => imported || !game.setup.imported);
    return askEach(
      'summary',
      entries
        .sort((a, b) => a.updatedAt - b.updatedAt)
        .reverse()
        .slice(skip, skip + LISTED_GAMES),
    );
  },
  async results() {
    const [entries, deleted] = await Promise.all([store.all(), store.finishes(), code()]);
    const finished = [...entries.flatMap((entry) => finishedOf(entry) ?? []), ...deleted];
    return call(
      'results',
      finished.sort((a, b) => a.playedAt - b.playedAt).map(({ finish }) => finish),
    );
  },
  record: (id) => askAbout('record', id),
  notes: (id) => askAbout('notes', id),
  download: (id) => ({
    href: location.href,
    onclick(/** @type {Event} */ event) {
      event.preventDefault();
      download(id).catch((error) => tell('trouble', error));
    },
  }),
  importGames,
  async remove(id) {
    const [entry] = await Promise.all([store.find(id), code()]);
    await store.remove(id, finishedOf(entry));
  },
  async keeping() {
    if (!(await store.isKept())) return 'none';
    return (await navigator.storage?.persisted?.().catch(() => false)) ? 'lasting' : 'fragile';
  },
  outlastOutage: async () => false,
  friends: null,
};
