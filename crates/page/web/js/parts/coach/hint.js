// The hint's button. Each press gives away a little more: the problem, a step, the turn, and the
// enemy's answer.

import { fill, h, latestOnly, onceButton, setAttributes } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { errorText } from '../../base/words.js';
import { onKey } from '../board/keys.js';
import { markAdvice, markRow } from '../board/step-marks.js';
import { afterPress, afterSteps, firstStage, isFollowed } from './hint-course.js';
import { answerView, hintView } from './hint-view.js';

/** @import { Answer, Hint, Step } from '../../base/types.js' */
/** @import { BoardView } from '../board/board.js' */
/** @import { EditorState } from '../editor/drafting.js' */
/** @import { Course, Stage } from './hint-course.js' */
/** @import { HintView } from './hint-view.js' */
/**
 * What a hint is drawn on.
 * @typedef {object} Surface
 * @property {BoardView} board
 * @property {ReturnType<typeof import('../board/forecast.js').createForecast>} forecast
 * @property {import('./coach.js').Coach} coach
 * @property {{startOver: () => Promise<void> | undefined}} editor
 */
/**
 * @typedef {object} Source
 * @property {boolean} isOpenOrder
 * @property {(steps: Step[], signal: AbortSignal) => Promise<Hint>} hint
 * @property {(steps: Step[], signal: AbortSignal) => Promise<Answer>} danger
 * @property {(stage: Stage, give: () => void) => void} allow Asked before a stage is shown.
 * @property {(stage: Stage) => string} [price] What the button says that a stage costs.
 */

/** @type {(steps: Step[]) => string} */
const textOf = (steps) => steps.map((step) => step.text).join();

/**
 * The caller places `button`, and tells `follow` of each state of the editor.
 * @param {Surface} surface
 * @param {Source} source
 */
export function createHint({ board, forecast, coach, editor }, source) {
  /** @type {EditorState | null} */
  let state = null;
  /** @type {Course} */
  let course = { stage: 'closed', hint: null, made: [] };
  /** @type {HintView} */
  let view = { text: '' };
  let isWaiting = false;
  const nextSignal = latestOnly();
  const button = onceButton(press, {
    class: 'button hint-button',
    'data-action': 'hint',
    'aria-keyshortcuts': 'H',
  });

  const nextStage = () => (state ? afterPress(course, state.draft, source.isOpenOrder) : 'problem');
  const mustStartOver = () => course.stage === 'problem' && !isFollowed(course.hint, course.made);

  function draw() {
    const next = nextStage();
    const price = state && source.price?.(next);
    fill(
      button,
      t(mustStartOver() ? 'hint.startOver' : `hint.${next}`),
      price && h('small', price),
    );
    setAttributes(button, { 'aria-disabled': !state });
    setAttributes(coach.el, {
      'data-stage': !isWaiting && course.stage !== 'closed' && course.stage,
    });
    coach.say(view.text, view);
    const isAnswer = course.stage === 'danger' || course.stage === 'answer';
    markRow(board, view.row ?? null);
    markAdvice(board, 'hint', (!isAnswer && view.steps) || []);
    markAdvice(board, 'answer', (isAnswer && view.steps) || []);
    setAttributes(board.el, {
      'data-advised': Boolean(view.text) && (isAnswer ? 'answer' : 'own'),
    });
    if (state) board.setUnits(view.picture?.units ?? state.units);
    forecast.setPictured(view.picture?.forecast ?? null);
  }

  /** @type {(stage: Stage, given?: HintView) => void} */
  function show(stage, given) {
    nextSignal();
    isWaiting = false;
    course = { ...course, stage };
    const { hint } = course;
    view =
      given ?? (stage !== 'closed' && hint && state ? hintView(course, hint, state) : { text: '' });
    draw();
  }

  /**
   * @template Found
   * @param {(steps: Step[], signal: AbortSignal) => Promise<Found>} supply
   * @param {(found: Found) => void} use
   */
  async function fetchAdvice(supply, use) {
    show('closed', { text: t('hint.thinking') });
    isWaiting = true;
    const signal = nextSignal();
    try {
      const found = await supply(course.made, signal);
      if (!signal.aborted) use(found);
    } catch (error) {
      if (!signal.aborted) show('closed', { text: errorText(error) });
    }
  }

  /** @param {Hint} hint */
  function begin(hint) {
    const differs = course.hint && course.hint.turn !== hint.turn;
    course = { ...course, hint };
    const stage = firstStage(course);
    show('closed');
    // A turn that is good as it is gives nothing away.
    if (hint.turn === textOf(course.made)) return show(stage);
    source.allow(stage, () => {
      show(stage);
      if (differs && !mustStartOver())
        show(stage, { ...view, text: `${t('coach.changed')} ${view.text}` });
    });
  }

  function press() {
    if (!state || isWaiting) return;
    const stage = nextStage();
    if (stage === 'closed') return show(stage);
    source.allow(stage, async () => {
      if (!state) return;
      if (stage === 'problem') return fetchAdvice(source.hint, begin);
      if (stage === 'danger') {
        return fetchAdvice(source.danger, (answer) =>
          show(stage, answerView(state?.units ?? {}, answer)),
        );
      }
      if (mustStartOver()) await editor.startOver();
      if (state && isFollowed(course.hint, course.made)) show(stage);
    });
  }

  /**
   * Once the player is at work, a picture gives way to the real board. The steps of an advised turn
   * stay on it.
   */
  function leavePicture() {
    if (course.stage === 'danger' || !course.hint) return show('closed');
    show('turn', { text: t('coach.follow'), steps: course.hint.steps.slice(course.made.length) });
  }

  /** @param {EditorState | null} next Null while there is no turn to make. */
  function follow(next) {
    const made = next?.steps ?? [];
    const hasStepped = textOf(made) !== textOf(course.made);
    const isAtWork = Boolean(next?.selection || next?.refusal);
    // A turn that ends under a picture leaves its own units on the board.
    const isPictured = view.picture && board.shows(view.picture.units);
    if (state && !next && isPictured) board.setUnits(state.units);
    state = next;
    course = { ...course, made, hint: next && course.hint };
    const stage = hasStepped || !next ? afterSteps(course) : course.stage;
    const isUnfinished = made.length < (course.hint?.steps.length ?? 0);
    if (hasStepped && stage === 'turn' && isUnfinished) leavePicture();
    else if (hasStepped || !next) show(stage);
    else if (view.picture && isAtWork && isUnfinished) leavePicture();
    else if (view.picture && isAtWork) show('closed');
    else draw();
  }

  onKey(board, (key) => {
    if (key === 'H') press();
  });
  draw();
  return { button, follow };
}
