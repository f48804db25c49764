// The steps of turns that are not confirmed yet. They outlast a look elsewhere, a change of language and a reload of the tab.
import { kept } from '../preferences.js';

const unconfirmed = kept('feldzug.unconfirmed.v1', 'sessionStorage');

/** @typedef {{place: string, turn: string}} Key A `place`, such as a game, keeps the steps of one `turn`. */

/** @type {(key: Key) => string[]} Not known to be legal. */
export function unconfirmedSteps({ place, turn }) {
  const all = unconfirmed.read();
  // The first release kept one turn only, outside any place.
  const stored = Object(all[place] ?? all);
  const steps = stored.turn === turn && stored.steps;
  return Array.isArray(steps) && steps.every((step) => typeof step === 'string') ? steps : [];
}

/** @type {(key: Key, steps: string[]) => void} */
export const keepUnconfirmed = ({ place, turn }, steps) => unconfirmed.write({ [place]: { turn, steps } });
