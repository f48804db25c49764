// The steps of a turn that is not confirmed yet. They outlast a replay, a change of language and a reload of the tab.

import { kept } from '../preferences.js';

const unconfirmed = kept('feldzug.unconfirmed.v1', 'sessionStorage');

/**
 * @param {string} turn Tells this turn from every other.
 * @returns {string[]} Not known to be legal.
 */
export function unconfirmedSteps(turn) {
  const stored = unconfirmed.read();
  const steps = stored.turn === turn && stored.steps;
  return Array.isArray(steps) && steps.every((step) => typeof step === 'string') ? steps : [];
}

/** @type {(turn: string, steps: string[]) => void} */
export const keepUnconfirmed = (turn, steps) => unconfirmed.write({ turn, steps });
