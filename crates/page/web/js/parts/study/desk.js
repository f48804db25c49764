// A board for study, as the review and the analysis board both have it.

import { t } from '../../base/i18n.js';
import { createBoard } from '../board/board.js';
import { createMainButton, createPrompt, endKey } from '../board/controls.js';
import { createForecast, forecastFor } from '../board/forecast.js';
import { createScoreboard } from '../board/scoreboard.js';
import { markSteps } from '../board/step-marks.js';
import { createCoach } from '../coach/coach.js';
import { createEditor } from '../editor/editor.js';
import { promptFor } from '../editor/prompt.js';
import { keepUnconfirmed } from '../editor/unconfirmed.js';
import { createFrame } from '../frame/frame.js';

/** @import { Board, Side, Step, Units } from '../../base/types.js' */
/** @import { Names } from '../../base/words.js' */
/** @import { EditorState } from '../editor/drafting.js' */
/** @typedef {ReturnType<typeof createDesk>} Desk */

/**
 * @param {number} rows
 * @param {Names} names
 */
export function createDesk(rows, names) {
  const board = createBoard({ rows, names });
  const scoreboard = createScoreboard(names);
  const editor = createEditor(board, 'left');
  const prompt = createPrompt();
  const main = createMainButton();
  const forecast = createForecast(board, scoreboard);
  const coach = createCoach();
  endKey(board, main.el);

  /**
   * @param {Board} position
   * @param {{units?: Units, trace?: Step[], side?: Side | null}} shown
   *   What differs from the position.
   */
  function show(position, { units = position.units, trace = [], side = position.toPlay }) {
    board.setUnits(units);
    board.setBreaches(position);
    markSteps(board, 'played', trace);
    forecast.set(null);
    scoreboard.draw(position, side);
  }

  /**
   * Has the side to play make a turn, and hands it to `onTurn` when the main button is pressed.
   * @param {Board} position
   * @param {{
   *   place: string;
   *   label: string;
   *   signal: AbortSignal;
   *   onTurn: (turn: string) => unknown;
   *   onState?: (state: EditorState) => void;
   * }} options
   */
  async function edit(position, { place, label, signal, onTurn, onState }) {
    const side = position.toPlay ?? 'left';
    const key = { place, turn: position.text };
    async function confirm() {
      await drafting.settled();
      const { turn } = drafting.state().draft;
      if (signal.aborted) return;
      if (!turn) return prompt.say(t('cause.no_placement'), { refused: true });
      keepUnconfirmed(key, []);
      onTurn(turn);
    }
    /** @param {EditorState} state */
    function onChange(state) {
      prompt.say(`${names[side]}: ${promptFor(state)}`, { refused: Boolean(state.refusal) });
      forecast.set(forecastFor(state));
      onState?.(state);
      main.set(label, confirm, { blocked: !state.steps.some((step) => step.kind === 'place') });
    }
    main.set(label);
    const drafting = await editor.edit({ position: position.text, side, key, signal, onChange });
  }

  /** @param {Omit<import('../frame/frame.js').Slots, 'score' | 'say' | 'board'>} slots */
  const frame = (slots) =>
    createFrame({
      ...slots,
      score: scoreboard.el,
      say: [prompt.el, coach.el, ...forecast.els],
      board: board.el,
    }).el;

  return { board, prompt, forecast, coach, editor, tray: editor.tray, main, frame, show, edit };
}
