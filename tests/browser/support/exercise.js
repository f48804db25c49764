// Answering a lesson or a puzzle.

import { action, mouse } from './hands.js';
import { inPhase, playTurn, skipPlaybacks } from './play.js';

/** Makes a turn, skips its playback, and expects the phase `solved` or `failed`. */
export async function answer(page, turn, outcome, hands = mouse(page)) {
  await page.evaluate(skipPlaybacks);
  await playTurn(page, turn, hands);
  await inPhase(page, outcome);
}

export const goOn = (page, hands = mouse(page)) => hands.press(action(page, 'main'));
