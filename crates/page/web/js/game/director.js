// Runs a game on screen: takes in the backend's views, and starts each stage once.

import { backend, isRefusal } from '../backend.js';
import { showError } from '../shell/notices.js';
import { createLayout } from './layout.js';
import { PHASES } from './phases.js';
import { createProgress } from './progress.js';

/** @import { Game } from '../types.js' */
/** @import { Progress, Stage } from './progress.js' */

/**
 * @typedef {object} Director
 * @property {Progress} progress
 * @property {AbortSignal} left Aborts when the screen is left.
 * @property {() => void} advance Brings the screen up to date with `progress`.
 * @property {(request: Promise<Game>) => Promise<boolean>} send Shows the answer or the refusal; true if it was accepted.
 */
/** @typedef {Director & {layout: import('./layout.js').Layout, stage: Stage, signal: AbortSignal, isFirst: boolean}} Scene `isFirst` if the screen opens with it. */

/**
 * @param {Game} first
 * @param {AbortSignal} signal
 */
export function directGame(first, signal) {
  const progress = createProgress(first);
  /** @type {Director} */
  const director = { progress, left: signal, advance, send };
  const layout = createLayout(director);
  let running = { key: '', stop: new AbortController() };
  let reporting = false;

  function advance() {
    if (signal.aborted) return;
    const stage = progress.stage();
    if (stage.key !== running.key) {
      const isFirst = running.key === '';
      running.stop.abort();
      running = { key: stage.key, stop: new AbortController() };
      layout.setStage(stage);
      Promise.resolve(PHASES[stage.phase]({ ...director, layout, stage, isFirst, signal: running.stop.signal })).catch(
        showError,
      );
    }
    layout.update();
    reportSeen();
  }

  /** If this fails, the view that comes with the next connection has it tried again. */
  async function reportSeen() {
    const view = progress.view();
    if (reporting || view.seats.length === 0 || view.seen >= progress.watched()) return;
    reporting = true;
    const answer = await backend.command(view.id, { seen: { round: progress.watched() } }).catch(() => null);
    reporting = false;
    if (answer && answer.seen > view.seen) acceptAnswer(answer);
  }

  /** @param {Game} view */
  function accept(view) {
    progress.accept(view);
    advance();
  }

  /** An answer may arrive after newer word of who is there, which raises no version. @param {Game} view */
  function acceptAnswer(view) {
    accept({ ...view, present: progress.view().present });
  }

  /** @param {Promise<Game>} request */
  async function send(request) {
    const { version } = progress.view();
    try {
      acceptAnswer(await request);
      return true;
    } catch (error) {
      const overtaken = isRefusal(error, 'stale') && progress.view().version > version;
      if (!overtaken && !signal.aborted) showError(error);
      return false;
    }
  }

  signal.addEventListener('abort', () => running.stop.abort());
  return { el: layout.el, accept };
}
