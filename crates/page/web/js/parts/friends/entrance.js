// What the screens that lead into a game between friends have in common.

import { isRefusal } from '../../base/backend.js';
import { fill, h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { enterGame } from '../../base/navigation.js';
import { errorText } from '../../base/words.js';
import { unitArt } from '../art/art.js';
import { problemScreen } from '../shell/notices.js';

/**
 * @param {HTMLElement} root
 * @param {string} title
 * @param {...(HTMLElement | false)} content
 */
export function showEntrance(root, title, ...content) {
  const pair = h('div.troop', unitArt('W', 'left'), unitArt('F', 'right'));
  fill(root, h('div.entrance.card', pair, h('h1', title), content));
}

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
 * A game that is not found is told as an expired invitation, since no other game vanishes.
 * @type {(root: HTMLElement, error: unknown) => void}
 */
export const showEntranceError = (root, error) =>
  problemScreen(root, isRefusal(error, 'not_found') ? t('join.expired') : errorText(error));
