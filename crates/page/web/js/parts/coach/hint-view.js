// What each stage of a hint says and shows.

import { afterStep } from '../../base/cells.js';
import { t } from '../../base/i18n.js';
import { forecastFor } from '../board/forecast.js';
import { isFollowed, stepsLeft } from './hint-course.js';
import { answerText, ideaText, lastText, turnText } from './wording.js';

/** @import { Answer, Hint, Step, Units } from '../../base/types.js' */
/** @import { Forecast } from '../board/forecast.js' */
/** @import { EditorState } from '../editor/drafting.js' */
/** @import { Course } from './hint-course.js' */
/**
 * @typedef {object} HintView
 * @property {string} text
 * @property {Step[]} [steps] They are all of one side.
 * @property {number} [row] The row that the text is about.
 * @property {{units: Units, forecast: Forecast}} [picture] The board after the steps.
 */

/** @type {(units: Units, answer: Answer, text?: string) => HintView} */
export const answerView = (units, answer, text = answerText(answer)) => ({
  text,
  steps: answer.steps,
  picture: {
    units: answer.steps.reduce(afterStep, units),
    forecast: { campaign: answer.campaign },
  },
});

/** @type {(course: Course, hint: Hint) => HintView} */
function problemView({ made }, hint) {
  const idea = hint.idea ? ideaText(hint.idea) : '';
  const back = isFollowed(hint, made) ? '' : t('coach.startOver');
  return { text: `${idea} ${back}`.trim(), row: hint.idea?.row };
}

/** @type {(course: Course, hint: Hint, state: EditorState) => HintView} */
export function hintView(course, hint, state) {
  const steps = stepsLeft(course);
  const units = steps.reduce(afterStep, state.units);
  const { unknown } = forecastFor(state);
  if (course.stage === 'problem') return problemView(course, hint);
  if (course.stage === 'onward') return { text: t('coach.onward') };
  if (course.stage === 'step') return { text: t('coach.step'), steps: steps.slice(0, 1) };
  if (course.stage === 'answer' && hint.answer) {
    return answerView(units, hint.answer, lastText(hint.answer, hint, state.side));
  }
  const text = turnText(hint, { isMade: steps.length === 0, isProvisional: Boolean(unknown) });
  return {
    text:
      steps.length > 0 ? `${t(steps.length > 1 ? 'coach.wholeTurn' : 'coach.step')} ${text}` : text,
    steps,
    picture: { units, forecast: { campaign: hint.campaign, unknown } },
  };
}
