// What any screen may tell the player: a passing error, a missing server, a word to screen readers.

import { backend, watch } from '../../base/backend.js';
import { button, fill, h, settling } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { errorText } from '../../base/words.js';
import { icon, unitArt } from '../art/art.js';

const ERROR_MS = 6000;
const NOTE_MS = 4000;
/** A long note stays for as long as it takes to read. */
const READING_MS_PER_LETTER = 70;
const KEPT_ANNOUNCEMENTS = 6;

const offline = h('div.notice', { role: 'alert', 'data-notice': 'offline' });
const refetching = h('div.notice', { role: 'alert', 'data-notice': 'refetching' });
const failure = h('div.notice', { role: 'alert', 'data-notice': 'error' });
const log = h('div.unseen', { role: 'log' });
let timer = 0;

/** Notices that stay. They stand above the page, or on a screen with a board over its top line. */
export const notices = h('div.notices', offline, refetching);
/** Notices that go by themselves. They lie over the page, so they move nothing. */
export const passing = h('div.notices.at-foot', failure, log);

watch('reachable', (reachable) => fill(offline, !reachable && t('shell.offline')));
watch('refetching', (isRefetching) => fill(refetching, isRefetching && t('shell.refetching')));
watch('trouble', showError);
watch('kept', (isKept) => (isKept ? hideNotice('unkept') : showOffer('unkept', t('keeping.none'))));
watch('cleared', () => showOffer('cleared', t('keeping.cleared')));
watch('removed', () =>
  showOffer('removed', t('keeping.removed'), {
    label: t('shell.toBackup'),
    take: () => (location.hash = '#/games/files'),
  }),
);
// Games that are only in memory would not outlast the reload.
watch(
  'update',
  async (take) =>
    !['full', 'closed'].includes(await backend.keeping()) &&
    showOffer('update', t('shell.update'), { label: t('shell.takeUpdate'), take }),
);

/** @param {string} name */
export const hideNotice = (name) =>
  document.querySelector(`.notices [data-notice="${name}"]`)?.remove();

/**
 * A notice that stays until it is closed or taken up. It replaces an earlier one of the same name.
 * @type {(
 *   name: string,
 *   text: import('../../base/dom.js').Child,
 *   offer?: {label: string; take: () => unknown},
 * ) => HTMLElement}
 */
export function showOffer(name, text, offer) {
  const close = button(
    { class: 'icon-button', 'aria-label': t('shell.close'), onclick: () => el.remove() },
    icon('close'),
  );
  const take = () => {
    el.remove();
    offer?.take();
  };
  const action =
    offer && button({ class: 'button primary', 'data-action': name, onclick: take }, offer.label);
  const el = h(
    'div.notice.offered',
    { role: 'alert', 'data-notice': name },
    h('p', text),
    action,
    close,
  );
  hideNotice(name);
  notices.append(settling(el));
  return el;
}

/** @param {unknown} error */
export function showError(error) {
  fill(failure, errorText(error));
  clearTimeout(timer);
  timer = window.setTimeout(() => fill(failure), ERROR_MS);
}

/**
 * A passing word on what has just happened.
 * @type {(name: string, text: string) => void}
 */
export function showNote(name, text) {
  const el = h('div.notice.passing', { role: 'status', 'data-notice': name }, text);
  hideNotice(name);
  passing.append(el);
  setTimeout(() => el.remove(), Math.max(NOTE_MS, READING_MS_PER_LETTER * text.length));
}

/**
 * Before another screen is shown, or this one is handed to someone who must not know what was said.
 */
export const forgetAnnouncements = () => fill(log);

/** @param {string} text Read out after whatever was announced before. */
export function announce(text) {
  if (log.childElementCount >= KEPT_ANNOUNCEMENTS) log.firstElementChild?.remove();
  log.append(h('p', text));
}

/**
 * Shown in place of a screen that cannot be had.
 * @param {HTMLElement} root
 * @param {string} message
 */
export function problemScreen(root, message) {
  const home = h('a.button.primary', { href: '#/' }, t('shell.home'));
  fill(root, h('div.problem.card', unitArt('P', 'left'), h('h1', message), home));
}
