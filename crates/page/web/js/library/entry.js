// One game in the list, with its export and its deletion.

import { backend, isRefusal } from '../backend.js';
import { button, h } from '../dom.js';
import { gameLink } from '../home/games.js';
import { t } from '../i18n.js';
import { askFirst } from '../shell/dialog.js';
import { showError } from '../shell/notices.js';
import { playerNames } from '../words.js';
import { exportButton } from './export.js';

/** @import { GameSummary } from '../types.js' */

/** @param {GameSummary} game */
function consequence({ friend, open, result }) {
  if (!friend) return 'plain';
  if (open) return 'invitation';
  return result ? 'shared' : 'running';
}

/** @type {(game: GameSummary, onDeleted: () => void) => HTMLElement} */
export function gameEntry(game, onDeleted) {
  // Another tab may have been first.
  const remove = () =>
    backend.remove(game.id).then(onDeleted, (e) => (isRefusal(e, 'not_found', 'no_seat') ? onDeleted() : showError(e)));
  const kind = consequence(game);
  const yes = t(kind === 'running' ? 'delete.resign' : 'delete.do');
  const onclick = () => askFirst(t('delete.question', playerNames(game)), yes, remove, t(`delete.${kind}`));
  const link = gameLink(game);
  link.id = `game-${game.id}`;
  const about = { 'aria-describedby': link.id };
  const tools = [
    exportButton(() => game.id, about),
    button({ 'data-action': 'delete', onclick, ...about }, t('delete.do')),
  ];
  return h('li', { class: 'card' }, link, h('div', { class: 'button-row' }, tools));
}
