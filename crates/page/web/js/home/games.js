import { art } from '../art/art.js';
import { h } from '../dom.js';
import { language, t } from '../i18n.js';
import { ownSide, playerNames, resultText } from '../words.js';

/** @import { GameSummary } from '../types.js' */

const SHOWN_AT_ONCE = 4;

/** The summary may be ahead of what the player has watched; then its score would give the campaign away. @param {GameSummary} game */
const hasUnwatched = ({ board, seen, imported }) => !imported && seen < (board.result ? board.round : board.round - 1);

/** Whom a game between friends waits for. @param {GameSummary} game */
function awaited(game) {
  const { friend, open, result, waitingFor, seats } = game;
  const [side] = waitingFor;
  if (!friend || result || !side) return null;
  if (open) return h('span', {}, t('friend.open'));
  if (seats.some((seat) => waitingFor.includes(seat))) return h('b', { class: 'your-turn' }, t('friend.yourTurn'));
  return h('span', {}, t('game.turnOf', { name: playerNames(game)[side] }));
}

/** @param {GameSummary} game */
export function gameLink(game) {
  const { id, board, result, imported } = game;
  const seen = imported ? board.round : game.seen;
  const score = `${board.points.left} : ${board.points.right}`;
  const round = t('score.round', { round: Math.min(seen + 1, board.round), rounds: board.rounds });
  const state = hasUnwatched(game) ? [round, t('home.campaignWaits')] : [result ? resultText(game) : round, score];
  const when = new Date(game.updatedAt * 1000).toLocaleString(language(), { dateStyle: 'medium', timeStyle: 'short' });
  const kind = imported ? 'library.imported' : game.original && 'home.original';
  const text = h(
    'span',
    {},
    h('b', {}, t('game.title', playerNames(game))),
    h('span', {}, state.join(' · ')),
    awaited(game),
    h('small', {}, `${t(kind || `order.${board.order}`)} · ${when}`),
  );
  const href = `#/${imported ? 'review' : 'game'}/${id}`;
  return h('a', { class: 'card game-link', href }, art(['tower'], ownSide(game) ?? 'left'), text);
}

/** @param {GameSummary} game */
function gameItem(game) {
  const review = { class: 'review-link', href: `#/review/${game.id}` };
  return h('li', {}, gameLink(game), game.result && !hasUnwatched(game) && h('a', review, t('home.review')));
}

/** @type {(games: GameSummary[]) => HTMLElement} */
const list = (games) => h('ul', { class: 'game-list' }, games.map(gameItem));

/** @type {(title: string, games: GameSummary[]) => HTMLElement | false} */
const folded = (title, games) =>
  games.length > 0 && h('details', {}, h('summary', {}, `${title} (${games.length})`), list(games));

/** @param {GameSummary[]} games Newest first. */
export function gameList(games) {
  const open = games.filter((game) => !game.result || hasUnwatched(game));
  return [
    open.length > 0 && h('section', {}, h('h2', {}, t('home.continue')), list(open.slice(0, SHOWN_AT_ONCE))),
    folded(t('home.older'), open.slice(SHOWN_AT_ONCE)),
    folded(
      t('home.finished'),
      games.filter((game) => !open.includes(game)),
    ),
  ];
}
