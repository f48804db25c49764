// The backend of the static site: `play` as WebAssembly, with the games in this browser.
import { ask, isRefusal } from '../../page/web/js/backend.js';
import { either } from '../../page/web/js/dom.js';
import { code } from './code.js';
import { call } from './core.js';
import * as store from './store.js';
import { think } from './thinking.js';

/** @import { Backend, Request } from '../../page/web/js/backend.js' */
/** @import { Entry } from './store.js' */
/** @import { Next, Selection } from './core.js' */

const NEVER = new AbortController().signal;
let made = 0;
let hasAskedToPersist = false;

/** What no request can state. @type {(entries: Entry[], thought: unknown, deleted?: store.Finished[]) => unknown} */
function supplied(entries, thought, deleted = []) {
  const now = Date.now();
  const id = [now, made++, ...crypto.getRandomValues(new Uint32Array(1))].map((it) => it.toString(36).padStart(9, '0'));
  return {
    now,
    id: id.join(''),
    seed: String(crypto.getRandomValues(new BigUint64Array(1))[0]),
    entries,
    deleted,
    thought,
  };
}

/** @param {Selection} selection */
async function selected({ shelves, latestFirst, skip, take }) {
  const entries = (await store.all()).filter(({ shelf }) => shelves.includes(shelf));
  if (latestFirst) entries.sort((a, b) => a.updatedAt - b.updatedAt).reverse();
  return entries.slice(skip, skip + take);
}

/** Some browsers put this question to the player, so it waits until there is something to lose. @param {Entry[]} entries */
function askToPersist(entries) {
  if (
    hasAskedToPersist ||
    !entries.some(({ shelf, game }) => shelf === 'imported' || game.events.at(-1)?.kind === 'seen')
  )
    return;
  navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}

/** Asks `play` once, and stores what that changes. @type {(request: Request, thought: unknown, signal: AbortSignal) => Promise<Next>} */
async function step(request, thought, signal) {
  const { needs, cost } = call('answer', request, null);
  const id = request.game ?? '';
  if (needs?.seat || needs?.papers) {
    const next = await store.change(id, (entries) => call('answer', request, supplied(entries, thought)));
    if (next.released) await store.remove(id, next.finished ?? null);
    return next;
  }
  const entries = needs?.library ? await selected(needs.library) : needs?.game ? [await store.find(id)] : [];
  const all = supplied(entries, thought, needs?.library?.deleted ? await store.finishes() : []);
  const next = cost === 'bulk' ? await think(signal, 'answer', request, all) : call('answer', request, all);
  if (next.entries?.length) await store.add(next.entries);
  return next;
}

/** @type {Backend['carry']} */
async function carry(request, { signal = NEVER }) {
  await code();
  for (let asked = request, /** @type {unknown} */ thought = null; ; ) {
    const next = await step(asked, thought, signal);
    askToPersist(next.entries ?? []);
    signal.throwIfAborted();
    if (next.step === 'done') return next.answer;
    [asked, thought] = [next.request ?? asked, next.job ? await think(signal, 'think', next.job) : null];
  }
}

/** The computer thinks for as long as its game is followed. @type {Backend['follow']} */
async function follow(id, onView, left) {
  const ended = new AbortController();
  const signal = either(left, ended.signal);
  let thinking = { key: '', stop: new AbortController() };
  try {
    while (!signal.aborted) {
      const changed = store.nextChange(signal);
      const view = await ask('game', { id });
      if (signal.aborted) break;
      onView(view);
      const side = view.waitingFor.find((side) => view.players[side].kind === 'computer');
      const key = side ? `${view.revision} ${view.board.round} ${side}` : '';
      if (key !== thinking.key) {
        thinking.stop.abort();
        thinking = { key, stop: new AbortController() };
        const stop = either(signal, thinking.stop.signal);
        // It is stale if another tab has been first.
        const fail = (/** @type {unknown} */ error) => stop.aborted || isRefusal(error, 'stale') || ended.abort(error);
        if (side) ask('computer', { id }, { signal: stop }).catch(fail);
      }
      await changed;
    }
    if (!left.aborted) throw ended.signal.reason;
  } finally {
    ended.abort();
  }
}

/** @type {Backend} */
export const browser = {
  carry,
  follow,
  async keeping() {
    if (!(await store.isKept())) return 'none';
    return (await navigator.storage?.persisted?.().catch(() => false)) ? 'lasting' : 'fragile';
  },
  outlastOutage: async () => false,
  friends: null,
};
