// Runs a game on screen. It holds the one state, draws it after every change, and starts each
// stage's activity once.

import { ask, isRefusal } from '../../base/backend.js';
import { showError } from '../../parts/shell/notices.js';
import { ACTIVITIES } from './activities.js';
import { createLayout } from './layout.js';
import { render } from './render.js';
import { createTimeline } from './timeline.js';

/** @import { Game } from '../../base/types.js' */
/** @import { EditorState } from '../../parts/editor/drafting.js' */
/** @import { Layout } from './layout.js' */
/** @import { Stage, Timeline } from './timeline.js' */

/**
 * @typedef {object} State
 * @property {Game} view The game as the backend last sent it.
 * @property {Stage} stage How far the player has been shown it.
 * @property {EditorState | null} editor The turn in the making.
 * @property {boolean} sending Whether that turn is on its way.
 * @property {string | null} words What a playback shows, or why a turn was not sent.
 * @property {(() => unknown) | null} proceed Ends the stage, where the player may do that.
 */
/**
 * @typedef {object} Director
 * @property {Timeline} timeline
 * @property {AbortSignal} left Aborts when the screen is left.
 * @property {() => void} advance Brings the state up to date with `timeline`.
 * @property {() => void} proceed Does what the main button does.
 * @property {(request: Promise<Game>) => Promise<boolean>} send
 *   Shows the answer or the refusal; true if it was accepted.
 */
/**
 * What a stage's activity works with. `signal` aborts at the stage's end, and from then on `change`
 * does nothing.
 * @typedef {Director & {
 *   layout: Layout;
 *   stage: Stage;
 *   signal: AbortSignal;
 *   isFirst: boolean;
 *   change: (changes: Partial<State>) => void;
 * }} Scene
 */

const AT_REST = { editor: null, sending: false, words: null, proceed: null };

/**
 * @param {Game} first
 * @param {AbortSignal} left
 */
export function directGame(first, left) {
  const timeline = createTimeline(first);
  /** @type {Director} */
  const director = { timeline, left, advance, send, proceed: () => state?.proceed?.() };
  const layout = createLayout(director);
  /** @type {State | undefined} */
  let state;
  let running = new AbortController();
  let reporting = false;

  /** @param {State} next */
  function setState(next) {
    const before = state;
    state = next;
    render(layout, next, before);
  }

  function advance() {
    if (left.aborted) return;
    const view = timeline.view();
    const stage = timeline.stage();
    if (state?.stage.key === stage.key) setState({ ...state, view });
    else begin({ view, stage, ...AT_REST });
    reportSeen();
  }

  /** @param {State} next */
  function begin(next) {
    const isFirst = !state;
    running.abort();
    running = new AbortController();
    const { signal } = running;
    setState(next);
    /** @type {Scene['change']} */
    const change = (changes) => {
      if (state && !signal.aborted) setState({ ...state, ...changes });
    };
    const scene = { ...director, layout, stage: next.stage, isFirst, signal, change };
    Promise.resolve(ACTIVITIES[next.stage.phase](scene)).catch(showError);
  }

  /** Tells the backend which campaigns were watched. After a failure, the next view retries. */
  async function reportSeen() {
    const view = timeline.view();
    const round = timeline.watched();
    if (reporting || view.seats.length === 0 || view.seen >= round) return;
    reporting = true;
    const answer = await ask('command', { id: view.id, seen: { round } }, { once: true }).catch(
      () => null,
    );
    reporting = false;
    if (answer && answer.seen > view.seen) acceptAnswer(answer);
  }

  /** @param {Game} view */
  function accept(view) {
    timeline.accept(view);
    advance();
  }

  /**
   * Keeps who is present: that changes without a new version, so an answer's may be older.
   * @param {Game} view
   */
  function acceptAnswer(view) {
    accept({ ...view, present: timeline.view().present });
  }

  /** @param {Promise<Game>} request */
  async function send(request) {
    const { version } = timeline.view();
    try {
      acceptAnswer(await request);
      return true;
    } catch (error) {
      const overtaken = isRefusal(error, 'stale') && timeline.view().version > version;
      if (!overtaken && !left.aborted) showError(error);
      return false;
    }
  }

  left.addEventListener('abort', () => running.abort());
  return { el: layout.el, accept };
}
