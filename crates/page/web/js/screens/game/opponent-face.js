// The computer's face in a game, and how it takes the score.

import { SIDES } from '../../base/catalogue.js';
import { face } from '../../parts/art/faces.js';

/** @import { Board, Game, Side } from '../../base/types.js' */

/** A smaller lead leaves the opponent calm. */
const TELLING_LEAD = 2;

/** @type {(points: Board['points'], side: Side) => number} */
const leadOf = ({ left, right }, side) => (side === 'left' ? left - right : right - left);

/**
 * During the game it goes by the points that were won on the board, and afterwards by the result.
 * @type {(game: Game, side: Side, shown: Board | null) => import('../../parts/art/faces.js').Mood}
 */
function moodOf(game, side, shown) {
  if (!shown) {
    if (game.result === 'draw') return 'calm';
    return game.result === side ? 'pleased' : 'put-out';
  }
  const start = game.history[0]?.start ?? shown;
  const gained = leadOf(shown.points, side) - leadOf(start.points, side);
  if (Math.abs(gained) < TELLING_LEAD) return 'calm';
  return gained > 0 ? 'pleased' : 'put-out';
}

/**
 * Null between people.
 * @param {Game} game
 * @param {Board | null} shown The position on screen; null once the result is.
 */
export function opponentFace(game, shown) {
  for (const side of SIDES) {
    const { level } = game.players[side];
    if (level) return { side, picture: face(level, side, moodOf(game, side, shown)) };
  }
  return null;
}
