// What any screen may tell the player: a passing error, a missing server, a word to screen readers.

import { unitArt } from '../art/art.js';
import { watch } from '../backend.js';
import { fill, h } from '../dom.js';
import { t } from '../i18n.js';
import { errorText } from '../words.js';

const ERROR_MS = 6000;
const KEPT_ANNOUNCEMENTS = 6;

const offline = h('div', { class: 'notice', role: 'alert', 'data-notice': 'offline' });
const failure = h('div', { class: 'notice', role: 'alert', 'data-notice': 'error' });
const log = h('div', { class: 'unseen', role: 'log' });
let timer = 0;

export const notices = h('div', { class: 'notices' }, offline, failure, log);

watch('reachable', (reachable) => fill(offline, !reachable && t('shell.offline')));
watch('trouble', showError);

/** @param {unknown} error */
export function showError(error) {
  fill(failure, errorText(error));
  clearTimeout(timer);
  timer = window.setTimeout(() => fill(failure), ERROR_MS);
}

/** @param {string} text Read out after whatever was announced before. */
export function announce(text) {
  if (log.childElementCount >= KEPT_ANNOUNCEMENTS) log.firstElementChild?.remove();
  log.append(h('p', {}, text));
}

/**
 * Shown in place of a screen that cannot be had.
 * @param {HTMLElement} root
 * @param {string} message
 */
export function problemScreen(root, message) {
  const home = h('a', { class: 'button primary', href: '#/' }, t('shell.home'));
  fill(root, h('div', { class: 'problem card' }, unitArt('P', 'left'), h('h1', {}, message), home));
}
