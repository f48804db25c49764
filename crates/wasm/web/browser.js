// The backend of the static site: `play` as WebAssembly, with the games in this browser.
import { ask, isRefusal } from '../../page/web/js/base/backend.js';
import { HEAVY_REQUESTS } from '../../page/web/js/base/catalogue.js';
import { either } from '../../page/web/js/base/dom.js';
import { callHere, ownCore } from './code.js';
import * as store from './store.js';
import { think } from './thinking.js';

/** @import { Backend, Request } from '../../page/web/js/base/backend.js' */
/** @import { Entry } from './rows.js' */
/** @import { Next } from './core.js' */

const NEVER = new AbortController().signal;
let made = 0;
let hasAskedToPersist = false;

/**
 * What no request can state, as JSON.
 * @type {(rows: string, thought: unknown) => string}
 */
function supplied(rows, thought) {
  const now = Date.now();
  const id = [now, made++, ...crypto.getRandomValues(new Uint32Array(1))].map((it) =>
    it.toString(36).padStart(9, '0'),
  );
  const seed = String(crypto.getRandomValues(new BigUint64Array(1))[0]);
  return `{${rows},${JSON.stringify({ now, id: id.join(''), seed, thought }).slice(1)}`;
}

/**
 * Some browsers put this question to the player, so it waits until there is something to lose.
 * @param {Entry[]} entries
 */
function askToPersist(entries) {
  if (
    hasAskedToPersist ||
    !entries.some(({ shelf, game }) => shelf === 'imported' || game.events.at(-1)?.kind === 'seen')
  )
    return;
  navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}

/**
 * Asks `play`, and stores what that changes.
 * @type {(request: Request, thought: unknown, signal: AbortSignal) => Promise<Next>}
 */
async function step(request, thought, signal) {
  const [asked, isBulk] = [JSON.stringify(request), HEAVY_REQUESTS.includes(request.kind)];
  /** @param {string} given */
  const answer = (given) =>
    isBulk ? think(signal, 'answer', asked, given) : callHere('answer', asked, given);
  const { needs = { game: false, library: null } } = await answer('null');
  const wanted = { needs, id: request.game ?? '' };
  for (;;) {
    const rows = await store.read(wanted);
    const next = await answer(supplied(rows, thought));
    const isChange = next.entries?.length || next.results?.length || next.released;
    if (!isChange || (await store.commit(next, { ...wanted, rows, isBulk }))) return next;
  }
}

/** @type {Backend['carry']} */
async function carry(request, { signal = NEVER }) {
  for (let asked = request, /** @type {unknown} */ thought = null; ; ) {
    const next = await step(asked, thought, signal);
    askToPersist(next.entries ?? []);
    signal.throwIfAborted();
    if (next.step === 'done') return next.answer;
    [asked, thought] = [
      next.request ?? asked,
      next.job ? await think(signal, 'think', JSON.stringify(next.job)) : null,
    ];
  }
}

/**
 * The computer thinks for as long as its game is followed.
 * @type {Backend['follow']}
 */
async function follow(id, onView, left) {
  const ended = new AbortController();
  const signal = either(left, ended.signal);
  let thinking = { key: '', stop: new AbortController() };
  store.onScreen.set(id, null);
  signal.addEventListener('abort', () => store.onScreen.delete(id));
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
        const fail = (/** @type {unknown} */ error) =>
          stop.aborted || isRefusal(error, 'stale') || ended.abort(error);
        if (side) ask('computer', { id }, { signal: stop }).catch(fail);
      }
      await changed;
    }
    if (!left.aborted) throw ended.signal.reason;
  } finally {
    ended.abort();
  }
}

/** @returns {Backend['limit']} */
function platformLimit() {
  if (location.protocol === 'file:')
    return navigator.userAgent.includes('Firefox/') ? 'path' : null;
  if (parent !== window) return 'frame';
  // Only Safari has this property.
  return !('standalone' in navigator) ? null : navigator.standalone ? 'app' : 'safari';
}

/** @type {Backend} */
export const browser = {
  ready: ownCore,
  carry,
  follow,
  async keeping() {
    const isLasting = await navigator.storage?.persisted?.().catch(() => false);
    return (await store.trouble()) ?? (isLasting ? 'lasting' : 'fragile');
  },
  limit: platformLimit(),
  outlastOutage: async () => false,
  friends: null,
};
