// The backend of the static site: `play` as WebAssembly, with the games in this browser.
import { ask, isRefusal } from '../../page/web/js/base/backend.js';
import { HEAVY_REQUESTS } from '../../page/web/js/base/catalogue.js';
import { either } from '../../page/web/js/base/dom.js';
import { callHere, ownCore } from './code.js';
import { licences } from './licences.js';
import * as store from './store.js';
import { think } from './thinking.js';

/** @import { Backend, Request } from '../../page/web/js/base/backend.js' */
/** @import { GameRow, Instruction, Writes } from './protocol.js' */
/** @import { Game } from '../../page/web/js/base/types.js' */

const NEVER = new AbortController().signal;
let requestsMade = 0;
let hasAskedToPersist = false;

/**
 * What `browser::Supplied` in `play` takes, as JSON. The rows are JSON already.
 * @type {(rows: string, jobResult: unknown) => string}
 */
function supplied(rows, jobResult) {
  const now = Date.now();
  const idParts = [now, requestsMade++, ...crypto.getRandomValues(new Uint32Array(1))];
  const id = idParts.map((part) => part.toString(36).padStart(9, '0')).join('');
  const seed = String(crypto.getRandomValues(new BigUint64Array(1))[0]);
  return `{"rows":${rows},${JSON.stringify({ now, id, seed, jobResult }).slice(1)}`;
}

/**
 * Asks the browser to keep the storage for good. Some browsers pass that question on to the player,
 * so it waits until there is something to lose.
 * @param {GameRow[]} games
 */
function askToPersist(games) {
  /** @param {GameRow} row */
  const isWorthKeeping = (row) =>
    row.shelf === 'imported' || row.game.events.at(-1)?.kind === 'seen';
  if (hasAskedToPersist || !games.some(isWorthKeeping)) return;
  navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}

/** @param {Writes} writes */
const changesAnything = ({ games, results, facts, released, erasesFacts }) =>
  games.length + results.length + facts.length > 0 || released || erasesFacts;

/**
 * Calls the door with the rows that the request needs, and makes its writes.
 * @type {(request: Request, jobResult: unknown, signal: AbortSignal) => Promise<Instruction>}
 */
async function pass(request, jobResult, signal) {
  const asked = JSON.stringify(request);
  const isBulk = HEAVY_REQUESTS.includes(request.kind);
  /** @param {string} given */
  const answer = (given) =>
    isBulk ? think(signal, 'answer', asked, given) : callHere('answer', asked, given);
  const first = await answer('null');
  if (first.do !== 'supply') return first;
  const wanted = { needs: first.needs, id: request.game ?? '' };
  for (;;) {
    const rows = await store.read(wanted);
    const instruction = await answer(supplied(rows, jobResult));
    if (instruction.do !== 'finish' || !changesAnything(instruction.writes)) return instruction;
    if (await store.commit(instruction.writes, { ...wanted, rows, isBulk })) {
      askToPersist(instruction.writes.games);
      return instruction;
    }
  }
}

/** @type {Backend['carry']} */
async function carry(request, { signal = NEVER }) {
  let asked = request;
  /** @type {unknown} */
  let jobResult = null;
  for (;;) {
    const instruction = await pass(asked, jobResult, signal);
    signal.throwIfAborted();
    if (instruction.do === 'finish') return instruction.answer;
    if (instruction.do === 'redirect') asked = instruction.request;
    jobResult = null;
    if (instruction.do === 'think') {
      jobResult = await think(signal, 'think', JSON.stringify(instruction.job));
    }
  }
}

/**
 * Gives a function that is to be called with each view of a game. It starts the computer's turn
 * when one is owed, and stops a search that the game has overtaken.
 * @type {(signal: AbortSignal, onFailure: (error: unknown) => void) => (view: Game) => void}
 */
function computerPlayer(signal, onFailure) {
  let owedTurn = '';
  let search = new AbortController();
  return (view) => {
    const side = view.waitingFor.find((it) => view.players[it].kind === 'computer');
    const owed = side ? `${view.revision} ${view.board.round} ${side}` : '';
    if (owed === owedTurn) return;
    owedTurn = owed;
    search.abort();
    search = new AbortController();
    if (!side) return;
    const stop = either(signal, search.signal);
    ask('computer', { id: view.id }, { signal: stop }).catch((error) => {
      // The turn is stale if another tab has played it first.
      if (!stop.aborted && !isRefusal(error, 'stale')) onFailure(error);
    });
  };
}

/**
 * The computer thinks for as long as its game is followed.
 * @type {Backend['follow']}
 */
async function follow(id, onView, left) {
  const ended = new AbortController();
  const signal = either(left, ended.signal);
  const letComputerPlay = computerPlayer(signal, (error) => ended.abort(error));
  store.onScreen.set(id, null);
  signal.addEventListener('abort', () => store.onScreen.delete(id));
  try {
    while (!signal.aborted) {
      const changed = store.nextChange(signal);
      const view = await ask('game', { id });
      if (signal.aborted) break;
      onView(view);
      letComputerPlay(view);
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
  if (!('standalone' in navigator)) return null;
  return navigator.standalone ? 'app' : 'safari';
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
  licences,
  friends: null,
};
