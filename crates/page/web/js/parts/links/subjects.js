// What can be shared.

import { t } from '../../base/i18n.js';
import { playerNames, sideNames } from '../../base/words.js';
import { resultOf } from './result-line.js';

/** @import { Board, Game, Replay, ShareRequest } from '../../base/types.js' */
/** @import { Names } from '../../base/words.js' */

/**
 * @typedef {object} Subject
 * @property {'result' | 'game' | 'position' | 'puzzle' | 'challenge'} kind
 * @property {ShareRequest} request What its link holds.
 * @property {Board} board What its picture and its diagram show.
 * @property {Names} names
 * @property {Game} [game] A stored one, whose record has more than the link.
 * @property {string} [title] It stands before the state of the board.
 * @property {boolean} [isUnchecked] It is offered as a puzzle, and may turn out to be none.
 * @property {string} [line] Words to post with the link.
 */

/** @type {(board: Board) => Subject} */
export const positionSubject = (board) => ({
  kind: 'position',
  request: { position: board.text },
  board,
  names: sideNames(),
});

/** @type {(board: Board, date?: string, line?: string) => Subject} */
export const puzzleSubject = (board, date = '', line) => ({
  ...positionSubject(board),
  kind: 'puzzle',
  request: { position: board.text, puzzle: date },
  line,
});

/**
 * Turns from a position. One that is still sealed is left out. The link opens at the start and gives
 * nothing away, so its pictures show the start too.
 * @type {(replay: Replay, more: Partial<ShareRequest>, names: Names) => Subject}
 */
export function lineSubject({ history, board }, more, names) {
  const revealed = history.filter(({ campaign }) => campaign || board.order !== 'hidden');
  const turns = revealed.flatMap((round) => round.turns);
  const start = turns[0]?.before ?? history[0]?.start ?? board;
  return {
    kind: 'game',
    request: { position: start.text, turns: turns.map(({ text }) => text), ...more },
    board: start,
    names,
  };
}

/** @type {(game: Game) => Subject} */
export function gameSubject(game) {
  const { left, right } = game.players;
  const players = { left: left.level ?? left.name, right: right.level ?? right.name };
  const more = {
    players,
    resigned: game.resigned ?? undefined,
    onTime: game.onTime,
    decided: game.decided ?? undefined,
    variant: game.variant ?? undefined,
    lots: game.lots ?? undefined,
    isOwn: !game.imported,
  };
  return { ...lineSubject(game, more, playerNames({ ...game, seats: [] })), game };
}

/**
 * A game, and before it its result if the viewer has seen one.
 * @type {(game: Game) => Subject[]}
 */
export function gameSubjects(game) {
  const whole = gameSubject(game);
  if (!game.result || game.unwatched || game.calledOff || game.turns.length === 0) return [whole];
  const { line, board } = resultOf(game);
  return [{ ...whole, kind: 'result', board, line }, whole];
}

/**
 * The state of a board in one line.
 * @type {(subject: Subject) => string}
 */
export function caption({ board, names, kind, title }) {
  const score = `${names.left} ${board.points.left} : ${board.points.right} ${names.right}`;
  const round = t('score.round', { round: board.round, rounds: board.rounds });
  const task =
    board.toPlay &&
    kind !== 'result' &&
    t(kind === 'puzzle' ? 'share.toWin' : 'game.turnOf', { name: names[board.toPlay] });
  return [title, round, score, !title && (board.order !== 'hidden' || kind === 'puzzle') && task]
    .filter(Boolean)
    .join(' · ');
}
