// One game in the list, with its export and its deletion.

import { button, h } from '../dom.js';
import { gameLink } from '../home/games.js';
import { t } from '../i18n.js';
import { askFirst } from '../shell/dialog.js';
import { showError } from '../shell/notices.js';
import { Refused } from '../transport.js';
import { playerNames } from '../words.js';
import { exportButton } from './export.js';
import { deleteGame } from './requests.js';

/** @import { GameSummary } from '../types.js' */

/** Another tab may have been first. @param {unknown} error */
const isDeleted = (error) => error instanceof Refused && ['not_found', 'no_seat'].includes(error.refusal.error);

/** @param {GameSummary} game */
function consequence({ friend, open, result }) {
  if (!friend) return 'plain';
  if (open) return 'invitation';
  return result ? 'shared' : 'running';
}

/** @type {(game: GameSummary, onDeleted: () => void) => HTMLElement} */
export function gameEntry(game, onDeleted) {
  const remove = () => deleteGame(game.id).then(onDeleted, (e) => (isDeleted(e) ? onDeleted() : showError(e)));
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
