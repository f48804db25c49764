// The turns of a replay, and the positions between them.

/** @import { PlayedTurn, Replay } from '../../base/types.js' */

/** @type {(replay: Replay) => PlayedTurn[]} */
export const turnsOf = ({ history }) => history.flatMap((round) => round.turns);

/**
 * The position after so many turns, and the steps that led to it. In hidden order, the second side
 * of a round sees nothing of the first's turn.
 * @param {Replay} replay
 * @param {number} count
 */
export function placeIn(replay, count) {
  const turns = turnsOf(replay);
  const last = turns[count - 1];
  const position = turns[count]?.before ?? replay.board;
  const sealed =
    last && position.order === 'hidden' && !position.result && last.before.round === position.round;
  return { position, trace: sealed ? [] : last?.steps };
}
