// How the game in a link or a pasted text has ended, in the terms of a stored game.
import { otherSide } from './cells.js';

/** @param {Pick<import('./types.js').Game, 'board' | 'resigned' | 'onTime' | 'decided'>} game */
export function recordedEnding({ board, resigned, onTime, decided }) {
  const played = resigned ? otherSide(resigned) : board.result;
  const result = decided === 'nobody' ? 'draw' : (decided ?? played);
  return { board, resigned, onTime, decided, result, calledOff: decided === 'nobody' };
}
