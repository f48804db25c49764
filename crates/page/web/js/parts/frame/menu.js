// The one menu of a screen with a board.

import { button, h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { preference } from '../../base/preferences.js';
import { openDialog } from '../shell/dialog.js';
import { switchField } from '../shell/fields.js';
import {
  isDark,
  otherLanguage,
  showRules,
  switchLanguage,
  turnDark,
  turnSound,
} from '../shell/header.js';

/** @typedef {import('../../base/dom.js').Child} Child */

/** @param {HTMLElement} el */
export const isInSight = (el) => el.offsetParent !== null;

/**
 * Moves an element to the top of a dialog's content, until that closes.
 * @type {(el: HTMLElement, content: HTMLElement, dialog: HTMLDialogElement) => void}
 */
export function lend(el, content, dialog) {
  const place = document.createComment('');
  el.replaceWith(place);
  content.prepend(el);
  dialog.addEventListener('close', () => {
    if (content.contains(el)) place.replaceWith(el);
    else place.remove();
  });
}

/**
 * @param {HTMLElement} side It joins the menu if the screen has no room for it.
 * @param {Child[]} own What else this screen has.
 */
export function openMenu(side, own) {
  const language = button(
    { 'data-action': 'language', lang: otherLanguage(), onclick: switchLanguage },
    t('shell.otherLanguage'),
  );
  const content = h(
    'div.narrow.menu',
    own,
    switchField(t('shell.sound'), preference('sound'), turnSound),
    switchField(t('shell.dark'), isDark(), turnDark),
    h(
      'div.button-row',
      button({ onclick: showRules }, t('shell.rules')),
      language,
      h('a.button', { href: '#/' }, t('shell.home')),
    ),
    h('details.keys', h('summary', t('keys.title')), h('p.note', t('keys.text'))),
  );
  const dialog = openDialog(t('shell.menu'), content);
  if (!isInSight(side)) lend(side, content, dialog);
  // It closes first, so that whatever a button opens gives the focus back to the menu's button.
  content.addEventListener(
    'click',
    ({ target }) => {
      if (target instanceof Element && target.closest('.button:not([aria-disabled="true"])')) {
        dialog.close();
      }
    },
    true,
  );
}
