// The course of a hint, without any drawing: which stage a press or a step leads to.

/** @import { Draft, Hint, Step } from '../../base/types.js' */
/**
 * `danger` shows the answer to the player's own steps, and `answer` that to the advised turn.
 * `onward` follows a step that fits the hint, and gives nothing away.
 * @typedef {'closed' | 'danger' | 'problem' | 'onward' | 'step' | 'turn' | 'answer'} Stage
 */
/**
 * @typedef {object} Course
 * @property {Stage} stage
 * @property {Hint | null} hint The latest of this turn.
 * @property {Step[]} made The player's steps.
 */

/** @type {(hint: Hint | null, made: Step[]) => boolean} */
export const isFollowed = (hint, made) =>
  hint !== null && made.every((step, index) => step.text === hint.steps[index]?.text);

/**
 * The hint's steps that are still to make. They are all of them if it does without those made.
 * @param {Course} course
 */
export const stepsLeft = ({ hint, made }) =>
  hint?.steps.slice(isFollowed(hint, made) ? made.length : 0) ?? [];

/**
 * A last step is shown as the whole turn.
 * @type {(course: Course) => Stage}
 */
const nextStep = (course) => (stepsLeft(course).length > 1 ? 'step' : 'turn');

/**
 * Where a hint that has just come begins.
 * @type {(course: Course) => Stage}
 */
export function firstStage(course) {
  const { hint, made } = course;
  if (stepsLeft(course).length === 0) return 'turn';
  return hint?.idea || !isFollowed(hint, made) ? 'problem' : nextStep(course);
}

/**
 * `problem` stands for a new hint.
 * @type {(course: Course, draft: Draft, isOpenOrder: boolean) => Stage}
 */
export function afterPress(course, draft, isOpenOrder) {
  const { stage, hint, made } = course;
  switch (stage) {
    case 'closed':
      if (made.length > 0 && isFollowed(hint, made)) return nextStep(course);
      return draft.turn && draft.opponentToPlay && isOpenOrder ? 'danger' : 'problem';
    case 'danger':
      return 'problem';
    case 'problem':
    case 'onward':
      return nextStep(course);
    case 'step':
      return 'turn';
    case 'turn':
      return hint?.answer ? 'answer' : 'closed';
    case 'answer':
      return 'closed';
  }
}

/**
 * Steps that follow a hint continue it, and others close it.
 * @type {(course: Course) => Stage}
 */
export function afterSteps(course) {
  const { stage, hint, made } = course;
  if (stage === 'closed' || stage === 'danger' || !isFollowed(hint, made)) return 'closed';
  if (stage === 'turn' || stage === 'answer' || stepsLeft(course).length === 0) return 'turn';
  return made.length > 0 ? 'onward' : 'closed';
}
