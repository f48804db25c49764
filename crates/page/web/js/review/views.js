// The three things that a verdict can show on the board.

import { backend } from '../backend.js';
import { showForecast } from '../board/forecast.js';
import { afterTurns } from '../cells.js';
import { t } from '../i18n.js';
import { showError } from '../shell/notices.js';
import { stepsText } from '../words.js';

/** @import { PlayedTurn } from '../types.js' */
/** @typedef {(typeof VIEWS)[number]} View */

export const VIEWS = /** @type {const} */ (['played', 'better', 'reply']);

/**
 * The turns that each view puts on the board; null where there is nothing to show.
 * @type {(turn: PlayedTurn, verdict?: import('../types.js').Verdict) => Record<View, PlayedTurn[] | null>}
 */
export function viewsOf(turn, verdict) {
  const flawed = verdict && verdict.grade !== 'best' ? verdict : null;
  return { played: [turn], better: flawed && [flawed.best], reply: flawed?.reply ? [turn, flawed.reply] : null };
}

/**
 * Draws turns of one round, with the last one traced, and who would then get through.
 * @type {(desk: import('../analysis/desk.js').Desk, view: View, turns: PlayedTurn[], signal: AbortSignal) => void}
 */
export function showView(desk, view, turns, signal) {
  const [first, last] = [turns[0], turns.at(-1)];
  if (!first || !last) return;
  const { before } = first;
  desk.show(before, { units: afterTurns(before.units, turns), trace: last.steps, side: last.side });
  desk.prompt.say(t(`review.shown.${view}`, { name: desk.board.names[last.side], steps: stepsText(last.steps) }));
  // In hidden order a forecast would be against a formation that never marches.
  if (before.order === 'hidden') return;
  backend
    .draft(last.before.text, last.steps)
    .then(({ forecast }) => signal.aborted || showForecast(desk.board, forecast), showError);
}
