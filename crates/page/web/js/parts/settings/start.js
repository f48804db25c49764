// Starting a game.

import { ask } from '../../base/backend.js';
import { setPreference } from '../../base/preferences.js';
import { showError } from '../shell/notices.js';
import { rungAt, rungSettings } from './settings.js';

/** @import { Game, Requests } from '../../base/types.js' */

/**
 * The signal of the screen that has last asked for a game.
 * @type {AbortSignal | null}
 */
let opening = null;

/**
 * Makes a game and goes there. However often it is pressed, a screen makes only one.
 * @type {(make: () => Promise<Game>, signal: AbortSignal) => Promise<void>}
 */
export async function openGame(make, signal) {
  if (opening === signal) return;
  opening = signal;
  try {
    const { id } = await make();
    if (!signal.aborted) location.hash = `#/game/${id}`;
  } catch (error) {
    opening = null;
    showError(error);
  }
}

/**
 * Makes a new game with these settings, and goes there.
 * @type {(
 *   settings: Requests['create']['fields'],
 *   signal: AbortSignal,
 * ) => Promise<void>}
 */
export const startGame = (settings, signal) =>
  openGame(() => ask('create', settings, { once: true }), signal);

/**
 * Whoever plays a rung is back on the ladder.
 * @type {(index: number, signal: AbortSignal) => Promise<void>}
 */
export function playRung(index, signal) {
  setPreference('byHand', false);
  return startGame(rungSettings(rungAt(index)), signal);
}
