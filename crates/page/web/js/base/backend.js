// The screens' only way to the game.

/** @import * as T from './types.js' */

/**
 * @typedef {object} Manner
 * @property {AbortSignal} [signal] Once it aborts, the work is dropped and the promise rejects.
 * @property {boolean} [once] The request must not be sent again if its answer gets lost.
 * @property {boolean} [patient] It also waits out a server that asks for a pause.
 * @property {boolean} [keepalive] It outlasts the page.
 * @property {string} [token] It is asked as the holder of this secret, and not as this browser.
 */
/**
 * @typedef {{kind: keyof T.Requests, game: string | null, fields: string}} Request
 *   `fields` is JSON.
 */

/**
 * @typedef {object} Backend
 * @property {() => Promise<unknown>} ready Waits until `play` has been loaded.
 * @property {(request: Request, manner: Manner) => Promise<unknown>} carry
 *   Has `play` answer a request.
 * @property {(
 *   id: string,
 *   onView: (view: T.Game) => void,
 *   signal: AbortSignal,
 * ) => Promise<void>} follow
 *   Reports a game now and after every change, until the signal aborts. Rejects if the game cannot
 *   be had.
 * @property {() => Promise<'lasting' | 'fragile' | 'full' | 'closed' | 'newer'>} keeping
 *   How safe the games are. The browser may clear `fragile` ones. With the last three, what is
 *   played now is only in memory.
 * @property {'app' | 'safari' | 'path' | 'frame' | null} limit
 *   Why the same address may show other games elsewhere on this device.
 * @property {() => Promise<boolean>} outlastOutage
 *   If the backend is gone, waits for it. Tells whether it was gone.
 * @property {() => Promise<string>} licences The licence notices of this copy of Feldzug.
 * @property {Friends | null} friends Null where games between friends cannot be had.
 */

/**
 * @typedef {object} Friends
 * @property {(id: string) => Promise<string>} invite
 * @property {(id: string, invite: string, name: string) => Promise<T.Game>} join
 * @property {(id: string) => Promise<string>} seatToken
 * @property {(id: string, token: string) => Promise<T.Game>} claim
 *   Gives the last of the rematches that the seat is in.
 * @property {(id: string) => Promise<unknown>} withdrawSeatLinks
 * @property {() => Promise<{reachable: boolean, url: string, choices?: string[]}>} address
 *   Where the server is, and whether other devices can reach it there.
 * @property {(text: string) => Promise<string[]>} qr Rows of `0` and `1`.
 */

/** @type {Backend} */
export let backend;

/** @param {Backend} chosen */
export function setBackend(chosen) {
  backend = chosen;
}

/**
 * Any request of `play`; its door lists them. An `id` among the fields names the game or the room.
 * @template {keyof T.Requests} Kind
 * @param {Kind} kind
 * @param {T.Requests[Kind]['fields']} given
 * @param {Manner} manner
 * @returns {Promise<T.Requests[Kind]['answer']>}
 */
export function ask(kind, given, manner = {}) {
  const { id = null, ...fields } = /** @type {{id?: string}} */ (given);
  const answer = backend.carry({ kind, game: id, fields: JSON.stringify(fields) }, manner);
  return /** @type {Promise<T.Requests[Kind]['answer']>} */ (answer);
}

export function friends() {
  if (backend.friends) return backend.friends;
  throw new Refused({ error: 'no_server', message: 'there are no games between friends here' });
}

export class Refused extends Error {
  /**
   * @param {Omit<T.Problem, 'error'> & {error: string}} refusal
   *   Besides the backend's codes, the page has a few of its own.
   */
  constructor(refusal) {
    super(refusal.message);
    this.refusal = refusal;
  }
}

/** @type {(error: unknown, ...codes: string[]) => boolean} */
export const isRefusal = (error, ...codes) =>
  error instanceof Refused && codes.includes(error.refusal.error);

/**
 * What a backend tells unasked.
 * @typedef {object} News
 * @property {boolean} reachable
 * @property {boolean} inTouch
 *   The timed game on screen may have moved on unseen, or is up to date again.
 * @property {boolean} refetching
 *   The site's WebAssembly module was damaged or stalled and is fetched again, or it has arrived.
 * @property {unknown} trouble A fault that no call rejects with.
 * @property {boolean} kept Games can no longer be stored, or all are stored again.
 * @property {null} cleared The browser has removed the stored games.
 * @property {null} removed
 *   The site is no longer on its web space, and runs from the browser's copy.
 * @property {() => void} update There is a new version, which this function takes.
 */

const news = new EventTarget();

/** @type {<Name extends keyof News>(name: Name, detail: News[Name]) => void} */
export const tell = (name, detail) => void news.dispatchEvent(new CustomEvent(name, { detail }));

/**
 * @type {<Name extends keyof News>(
 *   name: Name,
 *   watcher: (detail: News[Name]) => void,
 *   signal?: AbortSignal,
 * ) => void}
 */
export const watch = (name, watcher, signal) =>
  news.addEventListener(name, (event) => watcher(/** @type {CustomEvent} */ (event).detail), {
    signal,
  });
