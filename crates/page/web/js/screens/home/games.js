// The unfinished game that the first screen offers.
import { h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { gameTitle, hasHouseRules, isWithFriend, ownSide } from '../../base/words.js';
import { art } from '../../parts/art/art.js';
import { isDeleted } from '../../parts/library/deleting.js';
import { awaited, duePost, isOwnTurn, stateText } from '../../parts/library/game-link.js';

/** @import { GameSummary } from '../../base/types.js' */

/**
 * The latest unfinished game; one that waits for a friend only if there is no other.
 * @param {GameSummary[]} games Newest first.
 */
export function gameToContinue(games) {
  const open = games.filter((game) => !isDeleted(game.id) && (!game.result || game.unwatched));
  const game =
    open.find((game) => !isWithFriend(game) || game.unwatched || (isOwnTurn(game) && !game.open)) ??
    open[0];
  const owed = games.find((game) => game.owesLink && !isDeleted(game.id));
  const reminder =
    owed &&
    h(
      'a.button',
      { href: `#/game/${owed.id}`, 'data-action': 'last-link' },
      t('home.lastLink', { title: gameTitle(owed) }),
    );
  if (!game) return reminder ? h('div.continue', reminder) : null;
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
    reminder,
  );
}
