// A finished game in a line that is worth posting.

import { SIDES } from '../../base/catalogue.js';
import { t } from '../../base/i18n.js';
import {
  assistanceText,
  endingText,
  houseText,
  ownSide,
  playerNames,
  resultText,
} from '../../base/words.js';
import { asText } from './copy.js';

/** @import { Campaign, Game } from '../../base/types.js' */

const SQUARES = { left: '🟨', right: '🟪', neither: '⬜' };

/** @param {Campaign} campaign */
function square({ points: { left, right } }) {
  if (left === right) return SQUARES.neither;
  return left > right ? SQUARES.left : SQUARES.right;
}

/**
 * The players as others would call them, each with their colour.
 * @param {Game} game
 */
function postedNames(game) {
  const names = playerNames({ ...game, seats: [] });
  const own = ownSide(game);
  if (own && !game.imported && !game.players[own].name) names[own] = t('player.me');
  return { left: asText(names.left), right: asText(names.right) };
}

/**
 * The line, and the board at the end. A campaign that an early end has cut off is in neither.
 * @param {Game} game
 */
export function resultOf(game) {
  const isCutOff = (/** @type {number} */ round) =>
    (game.resigned || game.decided) && game.seats.length > 0 && !game.imported && round > game.seen;
  const rounds = game.history.filter(({ round, campaign }) => campaign && !isCutOff(round));
  const board = rounds.at(-1)?.after ?? game.history[0]?.start ?? game.board;
  const squares = rounds.map(({ campaign }) => campaign && square(campaign)).join('');
  const names = postedNames(game);
  const players = SIDES.map((side) => `${SQUARES[side]} ${names[side]}`);
  const terms = [
    `Feldzug: ${players.join(' – ')}`,
    game.decided && resultText({ ...game, seats: [] }, names),
    (game.resigned || game.decided) && endingText({ ...game, seats: [] }, names),
    game.original && t('home.original'),
    !game.original && board.order !== 'alternating' && t(`order.${board.order}`),
    game.headStart === null && t('paste.setUp'),
    houseText(board),
    assistanceText(game, names),
  ];
  const score = `${squares} ${board.points.left}:${board.points.right}`.trim();
  return { board, line: [score, ...terms].filter(Boolean).join(' · ') };
}
