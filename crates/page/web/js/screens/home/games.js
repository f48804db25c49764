// The unfinished game that the first screen offers.

import { h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { gameTitle, hasHouseRules, isWithFriend, ownSide } from '../../base/words.js';
import { art } from '../../parts/art/art.js';
import { challengeTitle } from '../../parts/challenge/words.js';
import { isDeleted } from '../../parts/library/deleting.js';
import { awaited, duePost, isOwnTurn, stateText } from '../../parts/library/game-link.js';

/** @import { Child } from '../../base/dom.js' */
/** @import { GameSummary } from '../../base/types.js' */

/** @type {(game: GameSummary, action: string, title: string, ...state: Child[]) => HTMLElement} */
const gameCard = (game, action, title, ...state) =>
  h(
    'a.button.game-link',
    { href: `#/game/${game.id}`, 'data-action': action },
    art(['tower'], ownSide(game) ?? 'left'),
    h('span', h('b', title), h('span', state)),
  );

/** @type {(game: GameSummary, action: string, label: string) => HTMLElement} */
const smallLink = (game, action, label) =>
  h('a.button', { href: `#/game/${game.id}`, 'data-action': action }, label);

/**
 * The latest unfinished game; one that waits for a friend only if there is no other. Beside it is
 * what else waits most: a last link that is still to be sent, a turn by post, or further games.
 * @param {GameSummary[]} games Newest first.
 */
export function gameToContinue(games) {
  const kept = games.filter(({ id }) => !isDeleted(id));
  const open = kept.filter((game) => !game.result || game.unwatched);
  const owed = kept.find((game) => game.owesLink && !game.unwatched);
  const game =
    open.find((game) => !isWithFriend(game) || game.unwatched || (isOwnTurn(game) && !game.open)) ??
    open[0];
  if (!game) {
    return owed
      ? h('div.continue', gameCard(owed, 'last-link', t('home.lastLink'), gameTitle(owed)))
      : null;
  }

  function beside() {
    if (owed) return smallLink(owed, 'last-link', t('home.lastLink'));
    const due = duePost(games);
    const longest = due.at(-1);
    if (longest) return smallLink(longest, 'due-post', t('home.post', { games: due.length }));
    return (
      open.length > 1 &&
      h('a.button', { href: '#/games' }, t('home.others', { games: open.length - 1 }))
    );
  }
  const house = hasHouseRules(game.board) && ` · ${t('house.title')}`;
  const name = game.lots ? challengeTitle({ ...game.lots, week: game.week }) : gameTitle(game);
  const title = `${t('home.continue')}: ${name}`;
  return h(
    'div.continue',
    gameCard(game, 'continue', title, awaited(game) ?? stateText(game), house),
    beside(),
  );
}
