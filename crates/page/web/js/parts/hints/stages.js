// A hint that gives away a little more with each press: the row, the first step, the whole turn.

import { fill, h, latestOnly, onceButton, setAttributes } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { errorText } from '../../base/words.js';
import { onKey } from '../board/keys.js';
import { markAdvice, markRow } from '../board/step-marks.js';
import { CLOSED, hintWording, ROW, STEP, TURN } from './wording.js';

/** @import { Hint } from '../../base/types.js' */
/** @import { BoardView } from '../board/board.js' */

/** What a press gives away at each stage. */
const GIVES = /** @type {const} */ (['row', 'step', 'turn']);
const LABELS = /** @type {const} */ (['hint.ask', 'hint.firstStep', 'hint.wholeTurn', 'hint.hide']);

/**
 * The caller places `button` and `text`.
 * @param {BoardView} board
 * @param {(signal: AbortSignal) => Promise<Hint>} supply
 *   Asked at the first press, and by `refresh`.
 * @param {(what: 'row' | 'step' | 'turn', give: () => void) => void} allow
 *   Asked at each press that would give something away, and told what that is.
 */
export function hintStages(board, supply, allow) {
  let stage = CLOSED;
  let enabled = true;
  /** @type {Hint | null} */
  let advice = null;
  const nextSignal = latestOnly();
  const button = onceButton(press, {
    class: 'button hint-button',
    'data-action': 'hint',
    'aria-keyshortcuts': 'H',
  });
  const text = h('p.advice.hint-text', { role: 'status' });

  function draw() {
    fill(button, t(LABELS[stage] ?? 'hint.ask'));
    setAttributes(button, { 'aria-disabled': !enabled });
    setAttributes(text, { 'data-stage': advice && stage });
    const words = advice && hintWording(advice, stage);
    fill(
      text,
      words
        ? [h('b', words.lead, ' '), h('span', words.rest)]
        : stage !== CLOSED && t('hint.thinking'),
    );
    markRow(board, advice?.row ?? null);
    markAdvice(board, 'reply', words?.reply ?? []);
    markAdvice(board, 'hint', words?.steps ?? []);
  }

  /**
   * Forgets the advice, and asks for new advice unless the hint is closed.
   * @param {number} next
   */
  async function restart(next) {
    const signal = nextSignal();
    stage = next;
    advice = null;
    draw();
    if (stage === CLOSED) return;
    try {
      const answer = await supply(signal);
      if (signal.aborted) return;
      advice = answer;
      draw();
    } catch (error) {
      if (signal.aborted) return;
      restart(CLOSED);
      fill(text, errorText(error));
    }
  }

  function press() {
    if (!enabled) return;
    if (stage === TURN) return restart(CLOSED);
    allow(GIVES[stage] ?? 'turn', () => {
      if (stage === CLOSED) return restart(ROW);
      stage += 1;
      draw();
    });
  }

  onKey(board, (key) => {
    if (key === 'H') press();
  });
  draw();

  return {
    button,
    text,
    /** How much has been given away, from 0 to 3. */
    stage: () => stage,
    /** Closes the hint and clears its marks. */
    reset: () => restart(CLOSED),
    /** Asks anew if the hint is open. One that showed a step goes back to showing the row. */
    refresh: () => restart(stage === STEP ? ROW : stage),
    /**
     * Also closes the hint.
     * @param {boolean} value
     */
    setEnabled(value) {
      enabled = value;
      restart(CLOSED);
    },
  };
}
