// The steps of turns that are not confirmed yet. They outlast other screens, a change of
// language and a reload of the tab.
import { kept } from '../../base/preferences.js';

const unconfirmed = kept('feldzug.unconfirmed.v1', 'sessionStorage');

/**
 * A `place`, such as a game, keeps the steps of one `turn`. With a `position`, they also hold for
 * any other turn from there.
 * @typedef {{place: string, turn: string, position?: string}} Key
 */

/** @type {(key: Key) => string[]} Not known to be legal. */
export function unconfirmedSteps({ place, turn, position }) {
  const stored = Object(unconfirmed.read()[place]);
  const fits = stored.turn === turn || (position && stored.position === position);
  if (!fits) return [];
  const { steps } = stored;
  return Array.isArray(steps) && steps.every((step) => typeof step === 'string') ? steps : [];
}

/** @type {(key: Key, steps: string[]) => void} */
export const keepUnconfirmed = ({ place, ...key }, steps) =>
  unconfirmed.write({ [place]: { ...key, steps } });

/**
 * Call it once the turn is confirmed, so that its steps do not reappear after a take-back.
 * @param {Key} key
 */
export function forgetUnconfirmed(key) {
  if (Object(unconfirmed.read()[key.place]).turn === key.turn) keepUnconfirmed(key, []);
}
