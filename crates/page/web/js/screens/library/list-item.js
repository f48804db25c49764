// One game in the list, with its export and its deletion.

import { ask } from '../../base/backend.js';
import { button, h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { gameTitle } from '../../base/words.js';
import { gameLink } from '../../parts/library/game-link.js';
import { gameSubjects } from '../../parts/links/subjects.js';
import { shareButton } from '../../parts/share/button.js';
import { askFirst } from '../../parts/shell/dialog.js';

/** @import { GameSummary } from '../../base/types.js' */

/** @param {GameSummary} game */
function consequence({ friend, open, result, mayCallOff }) {
  if (!friend) return 'plain';
  if (open) return 'invitation';
  if (mayCallOff) return 'unplayed';
  return result ? 'shared' : 'running';
}

/** @type {(game: GameSummary, remove: () => void) => HTMLElement} */
export function gameItem(game, remove) {
  const kind = consequence(game);
  const yes = t(kind === 'running' ? 'delete.resign' : 'delete.do');
  const onclick = () =>
    askFirst(
      t('delete.question', { title: gameTitle(game) }),
      [{ label: yes, action: remove }],
      t(`delete.${kind}`),
    );
  const link = gameLink(game);
  link.id = `game-${game.id}`;
  const about = { 'aria-describedby': link.id };
  const tools = [
    game.result &&
      !game.calledOff &&
      !game.untaken &&
      !game.imported &&
      !game.unwatched &&
      h('a.button', { href: `#/review/${game.id}`, ...about }, t('home.review')),
    shareButton(async () => gameSubjects(await ask('game', { id: game.id })), about),
    button({ 'data-action': 'delete', onclick, ...about }, t('delete.do')),
  ];
  return h('li.card', link, h('div.button-row', tools));
}
