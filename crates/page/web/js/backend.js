// The screens' only way to the game. Once a call's signal aborts, its work is dropped and its promise rejects.

/** @import * as T from './types.js' */

/**
 * @typedef {object} Backend
 * @property {(settings: T.NewGame) => Promise<T.Game>} create
 * @property {(id: string) => Promise<T.Game>} load
 * @property {(id: string, onView: (view: T.Game) => void, signal: AbortSignal) => Promise<void>} follow
 *   Reports a game now and after every change, until the signal aborts. Rejects if the game cannot be had.
 * @property {(id: string, command: T.Command) => Promise<T.Game>} command
 * @property {(id: string) => Promise<T.Game>} rematch
 * @property {(id: string, code: string) => Promise<T.Receipt>} receive Adds what is new in a link to a game by post.
 * @property {(subject: T.ShareRequest) => Promise<T.Shared>} share
 * @property {(code: string) => Promise<T.Linked>} openLink
 * @property {(request: T.WorkshopRequest, signal: AbortSignal) => Promise<T.Workshop>} workshop
 * @property {(job: T.TrialJob, signal: AbortSignal) => Promise<T.Trial>} trial Plays some more games of a match.
 * @property {(position: string, signal: AbortSignal) => Promise<T.Puzzle>} puzzleOf
 * @property {(id: string) => Promise<T.Thoughts[]>} thoughts
 * @property {(id: string, steps: string[], signal: AbortSignal) => Promise<T.Hint>} hint
 * @property {(id: string, signal: AbortSignal) => Promise<T.Review>} review Judges one more turn.
 * @property {(paste: T.Paste, signal: AbortSignal) => Promise<T.Pasted>} paste
 * @property {(request: T.PuzzleHint, signal: AbortSignal) => Promise<T.Hint>} puzzleHint
 * @property {(position: string, steps: T.NewStep[]) => Promise<T.Draft>} draft
 * @property {(position: string, turns: string[], signal: AbortSignal) => Promise<T.Replay>} replay
 * @property {(sketch: T.Sketch, signal: AbortSignal) => Promise<T.Board>} sketch
 * @property {(position: string, signal: AbortSignal) => Promise<T.Analysis>} analyse
 * @property {(tried: T.TurnInPosition, signal: AbortSignal) => Promise<T.Verdict>} judge
 * @property {(date: string, signal: AbortSignal) => Promise<T.Puzzle>} dailyPuzzle
 * @property {(number: number, difficulty: T.Difficulty, signal: AbortSignal) => Promise<T.Puzzle>} puzzle
 * @property {(position: string, turn: string, signal: AbortSignal) => Promise<T.Attempt>} attempt
 * @property {(which: {imported: boolean, skip: number}, signal: AbortSignal) => Promise<T.GameSummary[]>} list
 * @property {(signal: AbortSignal) => Promise<T.Results>} results
 * @property {(id: string) => Promise<string>} record
 * @property {(id: string) => Promise<T.Notes>} notes
 * @property {(id?: string) => import('./dom.js').Attributes} download For a link that saves one game's record, or all.
 * @property {(file: Blob) => Promise<T.Imported>} importGames
 * @property {(id: string) => Promise<unknown>} remove
 * @property {() => Promise<'lasting' | 'fragile' | 'none'>} keeping How safe the games are. The browser may clear `fragile` ones.
 * @property {() => Promise<boolean>} outlastOutage If the backend is gone, waits for it. Tells whether it was gone.
 * @property {Friends | null} friends Null where games between friends cannot be had.
 */

/**
 * @typedef {object} Friends
 * @property {(id: string) => Promise<string>} invite
 * @property {(id: string, invite: string, name: string) => Promise<T.Game>} join
 * @property {(id: string) => Promise<string>} seatToken
 * @property {(id: string, token: string) => Promise<T.Game>} claim Gives the last of the rematches that the seat is in.
 * @property {(id: string) => Promise<unknown>} withdrawSeatLinks
 * @property {() => Promise<{reachable: boolean, url: string}>} host
 * @property {(text: string) => Promise<string[]>} qr Rows of `0` and `1`.
 */

/** @type {Backend} */
export let backend;

/** @param {Backend} chosen */
export function setBackend(chosen) {
  backend = chosen;
}

export function friends() {
  if (backend.friends) return backend.friends;
  throw new Refused({ error: 'no_server', message: 'there are no games between friends here' });
}

export class Refused extends Error {
  /** @param {Omit<T.Problem, 'error'> & {error: string}} refusal Besides the backend's codes, the page has a few of its own. */
  constructor(refusal) {
    super(refusal.message);
    this.refusal = refusal;
  }
}

/** @type {(error: unknown, ...codes: string[]) => boolean} */
export const isRefusal = (error, ...codes) => error instanceof Refused && codes.includes(error.refusal.error);

/**
 * What a backend tells unasked.
 * @typedef {object} News
 * @property {boolean} reachable
 * @property {unknown} trouble A fault that no call rejects with.
 * @property {null} unkept Games can no longer be stored.
 * @property {() => void} update There is a new version, which this function takes.
 */

const news = new EventTarget();

/** @type {<Name extends keyof News>(name: Name, detail: News[Name]) => void} */
export const tell = (name, detail) => void news.dispatchEvent(new CustomEvent(name, { detail }));

/** @type {<Name extends keyof News>(name: Name, watcher: (detail: News[Name]) => void, signal?: AbortSignal) => void} */
export const watch = (name, watcher, signal) =>
  news.addEventListener(name, (event) => watcher(/** @type {CustomEvent} */ (event).detail), { signal });
