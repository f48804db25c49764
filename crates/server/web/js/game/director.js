// Runs a game on a table: takes in the server's views, and starts each stage once.

import { showError } from '../shell/notices.js';
import { markSeen, Refused } from '../transport.js';
import { PHASES } from './phases.js';
import { createProgress } from './progress.js';
import { createTable } from './table.js';

/** @import { GameView } from '../types.js' */
/** @import { Progress, Stage } from './progress.js' */

/**
 * @typedef {object} Director
 * @property {Progress} progress
 * @property {AbortSignal} left Aborts when the screen is left.
 * @property {() => void} advance Brings the screen up to date with `progress`.
 * @property {(request: Promise<GameView>) => Promise<boolean>} send Shows the answer or the refusal; true if it was accepted.
 */
/** @typedef {Director & {table: import('./table.js').Table, stage: Stage, signal: AbortSignal}} Scene */

/**
 * @param {GameView} first
 * @param {AbortSignal} signal
 */
export function directGame(first, signal) {
  const progress = createProgress(first);
  /** @type {Director} */
  const director = { progress, left: signal, advance, send };
  const table = createTable(director);
  let running = { key: '', stop: new AbortController() };
  let reporting = false;

  function advance() {
    if (signal.aborted) return;
    const stage = progress.stage();
    if (stage.key !== running.key) {
      running.stop.abort();
      running = { key: stage.key, stop: new AbortController() };
      table.setStage(stage);
      Promise.resolve(PHASES[stage.phase]({ ...director, table, stage, signal: running.stop.signal })).catch(showError);
    }
    table.update();
    reportSeen();
  }

  /** If this fails, the view that comes with the next connection has it tried again. */
  async function reportSeen() {
    const view = progress.view();
    if (reporting || view.seats.length === 0 || view.seen >= progress.watched()) return;
    reporting = true;
    const answer = await markSeen(view.id, progress.watched()).catch(() => null);
    reporting = false;
    if (answer && answer.seen > view.seen) acceptAnswer(answer);
  }

  /** @param {GameView} view */
  function accept(view) {
    progress.accept(view);
    advance();
  }

  /** An answer may arrive after newer word of who is there, which raises no version. @param {GameView} view */
  function acceptAnswer(view) {
    accept({ ...view, present: progress.view().present });
  }

  /** @param {Promise<GameView>} request */
  async function send(request) {
    const { version } = progress.view();
    try {
      acceptAnswer(await request);
      return true;
    } catch (error) {
      const overtaken =
        error instanceof Refused && error.refusal.error === 'stale' && progress.view().version > version;
      if (!overtaken && !signal.aborted) showError(error);
      return false;
    }
  }

  signal.addEventListener('abort', () => running.stop.abort());
  return { el: table.el, accept };
}
