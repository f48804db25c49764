// One game in the list, with its export and its deletion.

import { ask } from '../backend.js';
import { button, h } from '../dom.js';
import { gameLink } from '../home/games.js';
import { t } from '../i18n.js';
import { shareButton } from '../share/button.js';
import { gameSubject } from '../share/subjects.js';
import { askFirst } from '../shell/dialog.js';
import { gameTitle } from '../words.js';

/** @import { GameSummary } from '../types.js' */

/** @param {GameSummary} game */
function consequence({ friend, open, result, mayCallOff }) {
  if (!friend) return 'plain';
  if (open) return 'invitation';
  if (mayCallOff) return 'unplayed';
  return result ? 'shared' : 'running';
}

/** @type {(game: GameSummary, remove: () => void) => HTMLElement} */
export function gameEntry(game, remove) {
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
    shareButton(async () => [gameSubject(await ask('game', { id: game.id }))], about),
    button({ 'data-action': 'delete', onclick, ...about }, t('delete.do')),
  ];
  return h('li.card', link, h('div.button-row', tools));
}
