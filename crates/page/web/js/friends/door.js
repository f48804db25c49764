// What the screens that lead into a game between friends have in common.

import { unitArt } from '../art/art.js';
import { isRefusal } from '../backend.js';
import { fill, h } from '../dom.js';
import { headStartText } from '../home/settings.js';
import { t } from '../i18n.js';
import { problemScreen } from '../shell/notices.js';
import { errorText, houseText } from '../words.js';

/**
 * @param {HTMLElement} root
 * @param {string} title
 * @param {...(HTMLElement | false)} content
 */
export function showDoor(root, title, ...content) {
  const pair = h('div.troop', unitArt('W', 'left'), unitArt('F', 'right'));
  fill(root, h('div.door.card', pair, h('h1', title), content));
}

/**
 * Leaves no step in the tab's history, and so no secret of a link either.
 * @param {string} id
 */
export const enterGame = (id) => location.replace(`#/game/${id}`);

/** @type {(id: string, label: string) => HTMLElement} */
export function enterLink(id, label) {
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    event.preventDefault();
    enterGame(id);
  };
  return h(
    'a.button.main.primary',
    { href: `#/game/${id}`, 'data-action': 'enter', onclick },
    label,
  );
}

/**
 * Only a game that nobody joined can vanish.
 * @type {(root: HTMLElement, error: unknown) => void}
 */
export const showClosedDoor = (root, error) =>
  problemScreen(root, isRefusal(error, 'not_found') ? t('join.expired') : errorText(error));

/**
 * @param {Pick<
 *   import('../types.js').Board,
 *   'rounds' | 'rows' | 'order' | 'bonus' | 'actions'
 * >} settings
 * @param {number | null} headStart
 */
export const settingsText = ({ rounds, rows, order, bonus, actions }, headStart) =>
  [
    t('friend.settings', { rounds, rows, order: t(`order.${order}`) }),
    headStart && headStartText(headStart),
    houseText({ order, bonus, actions }),
  ]
    .filter(Boolean)
    .join(' · ');
