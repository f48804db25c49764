// A stored game as a link, with its state in words.

import { h } from '../../base/dom.js';
import { language, t } from '../../base/i18n.js';
import {
  assistanceText,
  endingText,
  gameTitle,
  hasHouseRules,
  houseText,
  isWithFriend,
  ownSide,
  playerNames,
  resultText,
} from '../../base/words.js';
import { art } from '../art/art.js';
import { challengeTitle } from '../challenge/words.js';
import { isDeleted } from './deleting.js';

/** @import { GameSummary } from '../../base/types.js' */

/** @param {GameSummary} game */
export const isOwnTurn = ({ seats, waitingFor }) => seats.some((seat) => waitingFor.includes(seat));

/**
 * Whom a game between friends waits for.
 * @param {GameSummary} game
 */
export function awaited(game) {
  const { open, result, waitingFor } = game;
  const [side] = waitingFor;
  if (!isWithFriend(game) || result || !side) return null;
  if (open) return h('span', t('friend.open'));
  if (isOwnTurn(game)) return h('b.your-turn', t('friend.yourTurn'));
  return h('span', t('game.turnOf', { name: playerNames(game)[side] }));
}

/** @param {GameSummary} game */
export function stateText(game) {
  const { board, result, imported } = game;
  const round = t('score.round', {
    round: Math.min((imported ? board.round : game.seen) + 1, board.round),
    rounds: board.rounds,
  });
  if (game.unwatched) return `${round} · ${t('home.campaignWaits')}`;
  return `${result ? resultText(game) : round} · ${endingText(game)}`;
}

/** @param {GameSummary} game */
function kindText({ lots, week, imported, post, original, board }) {
  if (lots) return challengeTitle({ number: lots.number, week });
  if (imported) return t('library.imported');
  if (post !== null) return t('post.byPost');
  return t(original ? 'home.original' : `order.${board.order}`);
}

/** @param {GameSummary} game */
export function gameLink(game) {
  const { id, board, imported } = game;
  /**
   * A record has a date, but no time.
   * @type {Intl.DateTimeFormatOptions}
   */
  const time = imported ? { timeZone: 'UTC' } : { timeStyle: 'short' };
  const when = new Date(game.updatedAt * 1000).toLocaleString(language(), {
    dateStyle: 'medium',
    ...time,
  });
  const assistance = assistanceText(game);
  const text = h(
    'span',
    h('b', gameTitle(game)),
    h('span', stateText(game)),
    awaited(game),
    assistance && h('small', assistance),
    hasHouseRules(board) && h('small', houseText(board)),
    h('small', `${kindText(game)} · ${when}`),
  );
  const href = `#/${imported ? 'review' : 'game'}/${id}`;
  return h('a.card.game-link', { href }, art(['tower'], ownSide(game) ?? 'left'), text);
}

/**
 * The games by post in which it is the player's turn.
 * @param {GameSummary[]} games
 */
export const duePost = (games) =>
  games.filter((game) => game.post !== null && isOwnTurn(game) && !isDeleted(game.id));
