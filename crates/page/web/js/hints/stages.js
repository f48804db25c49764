// A hint that gives away a little more with each press: the row, the first step, the whole turn.

import { onKey } from '../board/keys.js';
import { markAdvice, markRow } from '../board/step-marks.js';
import { rowOf, targetOf } from '../cells.js';
import { fill, h, latestOnly, onceButton, setAttributes } from '../dom.js';
import { t } from '../i18n.js';
import { errorText, stepsText } from '../words.js';
import { gains, reasonText } from './reason.js';

/** @import { Reason, Step } from '../types.js' */
/** @typedef {{reason: Reason, steps: Step[], reply: Step[], threat: Step[], startOver?: boolean, foresees?: boolean}} Advice */

const LABELS = /** @type {const} */ (['hint.ask', 'hint.firstStep', 'hint.wholeTurn', 'hint.hide']);
const [CLOSED, ROW, STEP, TURN] = [0, 1, 2, 3];

/** @type {(advice: Advice, stage: number) => Step[]} */
const stepsAt = ({ steps }, stage) => (stage === TURN ? steps : steps.slice(0, stage === STEP ? 1 : 0));

/** Where no row gains, it is the row of the next step. @param {Advice} advice */
const rowToWatch = ({ reason, steps: [next] }) => (next && !gains(reason) ? rowOf(targetOf(next)) : reason.row);

/** @type {(advice: Advice, stage: number) => string | false} */
function replyText({ reason, reply, threat, foresees }, stage) {
  if (reply.length === 0) return false;
  if (stage !== TURN) return gains(reason) && t(foresees ? 'reason.foreseen' : 'reason.answered');
  const [steps, without] = [stepsText(reply), stepsText(threat)];
  return gains(reason) && without !== steps ? t('hint.replies', { without, steps }) : t('hint.reply', { steps });
}

/** @type {(advice: Advice, stage: number) => string} */
function instruction(advice, stage) {
  if (advice.steps.length === 0) return t('hint.endTurn');
  if (stage === ROW) return t('hint.row', { row: rowToWatch(advice) });
  return t(stage === STEP ? 'hint.step' : 'hint.turn', { steps: stepsText(stepsAt(advice, stage)) });
}

/** @type {(advice: Advice, stage: number, speaker: import('./reason.js').Speaker) => HTMLElement[]} */
const wording = (advice, stage, speaker) => [
  h('b', {}, advice.startOver && `${t('hint.startOver')} `, instruction(advice, stage), ' '),
  h('span', {}, reasonText(advice.reason, 'advice', speaker), ' ', replyText(advice, stage)),
];

/**
 * The caller places `button` and `text`.
 * @param {import('../board/board.js').BoardView} board
 * @param {{side: import('../types.js').Side, hidden: boolean}} seat
 * @param {(signal: AbortSignal) => Advice | Promise<Advice>} supply Asked at the first press, and by `refresh`.
 * @param {(isWhole: boolean) => void} onGiven Told of each press that gives something away, and whether that is the whole turn.
 */
export function hintStages(board, seat, supply, onGiven) {
  let stage = CLOSED;
  let enabled = true;
  /** @type {Advice | null} */
  let advice = null;
  const nextSignal = latestOnly();
  const button = onceButton(press, { class: 'button hint-button', 'data-action': 'hint', 'aria-keyshortcuts': 'H' });
  const text = h('p', { class: 'hint-text', role: 'status' });

  function draw() {
    fill(button, t(LABELS[stage] ?? 'hint.ask'));
    setAttributes(button, { 'aria-disabled': !enabled });
    setAttributes(text, { 'data-stage': advice && stage });
    fill(
      text,
      advice ? wording(advice, stage, { ...seat, names: board.names }) : stage !== CLOSED && t('hint.thinking'),
    );
    markRow(board, advice?.steps.length ? rowToWatch(advice) : null);
    markAdvice(board, 'reply', advice && stage === TURN ? advice.reply : []);
    markAdvice(board, 'hint', advice ? stepsAt(advice, stage) : []);
  }

  /** Forgets the advice, and asks for new advice unless the hint is closed. @param {number} next */
  async function restart(next) {
    const signal = nextSignal();
    [stage, advice] = [next, null];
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
    if (stage !== TURN) onGiven(stage === STEP);
    if (stage === CLOSED || stage === TURN) return restart(stage === CLOSED ? ROW : CLOSED);
    stage += 1;
    draw();
  }

  onKey(board, (key) => key === 'H' && press());
  draw();

  return {
    button,
    text,
    /** How much has been given away, from 0 to 3. */
    stage: () => stage,
    /** Closes the hint and clears its marks. */
    reset: () => restart(CLOSED),
    /** Asks anew if the hint is open. Whoever asked for one step is not told the next unasked. */
    refresh: () => restart(stage === STEP ? ROW : stage),
    /** Also closes the hint. @param {boolean} value */
    setEnabled(value) {
      enabled = value;
      restart(CLOSED);
    },
  };
}
