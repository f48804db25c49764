import { unitArt } from '../art/art.js';
import { fill, h } from '../dom.js';
import { t } from '../i18n.js';

/**
 * Shown in place of a screen that cannot be had.
 * @param {HTMLElement} root
 * @param {string} message
 */
export function problemScreen(root, message) {
  const home = h('a', { class: 'button primary', href: '#/' }, t('shell.home'));
  fill(root, h('div', { class: 'problem card' }, unitArt('P', 'left'), h('h1', {}, message), home));
}
