// The player's own worst turns, which come back until each has been solved on a later day.
// The stored keys are `exercise.NAME`, and `solved.NAME` or `shown.NAME.DAY` beside it, so that a
// backup only has to add.
import { today } from '../../base/days.js';
import { learning } from '../../base/preferences.js';
import { ownSide } from '../../base/words.js';

/**
 * @typedef {{
 *   name: string;
 *   position: string;
 *   turn: string;
 *   against: string | null;
 *   day: string;
 * }} Exercise `day` is when it was found.
 */

/**
 * The same turn has the same name in every browser.
 * @param {string} text
 */
const nameOf = (text) =>
  [...text].reduce((sum, sign) => (sum * 131 + sign.charCodeAt(0)) % 2 ** 45, 0).toString(36);

/**
 * Keeps what a finished review has to teach its player, and gives the first of it.
 * @type {(
 *   game: import('../../base/types.js').Game,
 *   review: import('../../base/types.js').Review,
 * ) => {name: string; round: number} | undefined}
 */
export function keepExercises(game, { lessons, verdicts }) {
  const side = ownSide(game);
  const found = (side && !game.imported && !game.challenge ? lessons[side] : []).flatMap(
    (index) => verdicts[index] ?? [],
  );
  return found.map(({ turn: { before, text, side } }) => {
    const against = game.faces[side];
    const name = nameOf(`${before.text} ${text} ${against}`);
    const exercise = { position: before.text, turn: text, against, day: today() };
    if (!findExercise(name)) learning.write({ [`exercise.${name}`]: exercise });
    return { name, round: before.round };
  })[0];
}

/** @type {(name: string, all?: Record<string, unknown>) => Exercise | null} */
export function findExercise(name, all = learning.read()) {
  const stored = Object(all[`exercise.${name}`]);
  return [stored.position, stored.turn, stored.day].every((part) => typeof part === 'string')
    ? { ...stored, name }
    : null;
}

/** @type {(exercise: Exercise, all?: Record<string, unknown>) => boolean} */
const isDue = ({ name, day }, all = learning.read()) =>
  day < today() && !all[`solved.${name}`] && !all[`shown.${name}.${today()}`];

/** The oldest first. */
export function dueExercises() {
  const all = learning.read();
  const names = Object.keys(all).flatMap((key) => key.match(/^exercise\.(\w+)$/)?.[1] ?? []);
  return names
    .flatMap((name) => findExercise(name, all) ?? [])
    .filter((exercise) => isDue(exercise, all));
}

/**
 * Tells whether it is done for good.
 * @param {Exercise} exercise
 */
export function noteSolved(exercise) {
  if (isDue(exercise)) learning.write({ [`solved.${exercise.name}`]: true });
  return Boolean(learning.read()[`solved.${exercise.name}`]);
}

/**
 * Whoever has seen the answer cannot solve it that day.
 * @param {Exercise} exercise
 */
export const noteShown = ({ name }) => learning.write({ [`shown.${name}.${today()}`]: true });
