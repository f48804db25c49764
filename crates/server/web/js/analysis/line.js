// Finding one's way in a line of turns.

import { otherSide } from '../cells.js';

/** @import { Board, PlayedTurn, Round } from '../types.js' */
/** @typedef {{history: Round[], board: Board}} Line */

/** @type {(line: Line) => PlayedTurn[]} */
export const turnsOf = ({ history }) => history.flatMap((round) => round.turns);

/**
 * The position after so many turns, and the steps that led to it. In hidden order, the second side of a round sees nothing of the first's turn.
 * @param {Line} line
 * @param {number} count
 */
export function placeIn(line, count) {
  const turns = turnsOf(line);
  const [last, position] = [turns[count - 1], turns[count]?.before ?? line.board];
  const sealed = last && position.order === 'hidden' && !position.result && last.before.round === position.round;
  if (!sealed) return { position, trace: last?.steps };
  const toPlay = otherSide(last.side);
  return { position: { ...position, toPlay, text: position.text.replace(/ [lr] /, ` ${toPlay[0]} `) }, trace: [] };
}
