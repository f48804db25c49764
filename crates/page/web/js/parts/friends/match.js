import { t } from '../../base/i18n.js';
import { playerNames } from '../../base/words.js';

/** @import { Game } from '../../base/types.js' */

/** @param {number} score */
const withHalves = (score) =>
  Number.isInteger(score) ? String(score) : `${Math.floor(score) || ''}½`;

/**
 * The score over a chain of rematches, once there is one.
 * @param {Game} game
 */
export function matchText(game) {
  const { match, friend } = game;
  if (!friend || !match?.games) return null;
  const score = `${withHalves(match.left)} : ${withHalves(match.right)}`;
  return t('friend.match', { ...playerNames(game), games: match.games, score });
}
