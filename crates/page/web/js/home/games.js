// A stored game as a link, and the one that the first screen offers.
import { art } from '../art/art.js';
import { h } from '../dom.js';
import { language, t } from '../i18n.js';
import { isDeleted } from '../library/deleting.js';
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
} from '../words.js';

/** @import { GameSummary } from '../types.js' */

/** @param {GameSummary} game */
const isOwnTurn = ({ seats, waitingFor }) => seats.some((seat) => waitingFor.includes(seat));

/**
 * Whom a game between friends waits for.
 * @param {GameSummary} game
 */
function awaited(game) {
  const { open, result, waitingFor } = game;
  const [side] = waitingFor;
  if (!isWithFriend(game) || result || !side) return null;
  if (open) return h('span', t('friend.open'));
  if (isOwnTurn(game)) return h('b.your-turn', t('friend.yourTurn'));
  return h('span', t('game.turnOf', { name: playerNames(game)[side] }));
}

/** @param {GameSummary} game */
function stateText(game) {
  const { board, result, imported } = game;
  const round = t('score.round', {
    round: Math.min((imported ? board.round : game.seen) + 1, board.round),
    rounds: board.rounds,
  });
  return game.unwatched
    ? `${round} · ${t('home.campaignWaits')}`
    : `${result ? resultText(game) : round} · ${endingText(game)}`;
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
  const kind = imported
    ? 'library.imported'
    : game.post !== null
      ? 'post.byPost'
      : game.original && 'home.original';
  const assistance = assistanceText(game);
  const text = h(
    'span',
    h('b', gameTitle(game)),
    h('span', stateText(game)),
    awaited(game),
    assistance && h('small', assistance),
    hasHouseRules(board) && h('small', houseText(board)),
    h(
      'small',
      `${game.lots ? t('challenge.title', { number: game.lots.number }) : t(kind || `order.${board.order}`)} · ${when}`,
    ),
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

/**
 * The latest unfinished game; one that waits for a friend only if there is no other.
 * @param {GameSummary[]} games Newest first.
 */
export function gameToContinue(games) {
  const open = games.filter((game) => !isDeleted(game.id) && (!game.result || game.unwatched));
  const game =
    open.find((game) => !isWithFriend(game) || game.unwatched || (isOwnTurn(game) && !game.open)) ??
    open[0];
  if (!game) return null;
  const title = h('b', `${t('home.continue')}: ${gameTitle(game)}`);
  const house = hasHouseRules(game.board) && ` · ${t('house.title')}`;
  const text = h('span', title, h('span', awaited(game) ?? stateText(game), house));
  const link = h(
    'a.button.game-link',
    { href: `#/game/${game.id}`, 'data-action': 'continue' },
    art(['tower'], ownSide(game) ?? 'left'),
    text,
  );
  const more =
    open.length > 1 &&
    h('a.button', { href: '#/games' }, t('home.others', { games: open.length - 1 }));
  const due = duePost(games);
  const toPost = { href: `#/game/${due.at(-1)?.id}`, 'data-action': 'due-post' };
  return h(
    'div.continue',
    link,
    due.length > 0 ? h('a.button', toPost, t('home.post', { games: due.length })) : more,
  );
}
