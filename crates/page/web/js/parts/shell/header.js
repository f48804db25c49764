import { button, fill, h } from '../../base/dom.js';
import { language, t } from '../../base/i18n.js';
import { load } from '../../base/lazy.js';
import { preference, setPreference } from '../../base/preferences.js';
import { icon, logo } from '../art/art.js';
import { showError } from './notices.js';

/**
 * Some browsers darken even a page that asks them not to. There the dark theme is the one that
 * stays readable.
 */
function isDarkened() {
  const probe = document.body.appendChild(h('div.theme-probe'));
  const isWhite = getComputedStyle(probe).backgroundColor === 'rgb(255, 255, 255)';
  probe.remove();
  return !isWhite && !matchMedia('(forced-colors: active)').matches;
}

/** The media query for the device's own choice, which the preference `auto` follows. */
export const DEVICE_IS_DARK = '(prefers-color-scheme: dark)';

/** Sets `data-theme` to `light` or `dark`, by which theme.css picks its palette. */
export function applyTheme() {
  const isForced = isDarkened();
  const chosen = preference('theme');
  const wantsDark = chosen === 'auto' ? matchMedia(DEVICE_IS_DARK).matches : chosen === 'dark';
  document.documentElement.toggleAttribute('data-darkened', isForced);
  document.documentElement.dataset.theme = isForced || wantsDark ? 'dark' : 'light';
}

export const isDark = () => document.documentElement.dataset.theme === 'dark';

/**
 * @param {string} label
 * @param {() => boolean} isOn
 * @param {(on: boolean) => void} turn
 * @param {Record<'on' | 'off', Parameters<typeof icon>[0]>} icons
 */
function toggle(label, isOn, turn, icons) {
  const el = button({ class: 'icon-button', 'aria-label': label, title: label });
  const draw = () => {
    el.setAttribute('aria-pressed', String(isOn()));
    fill(el, icon(isOn() ? icons.on : icons.off));
  };
  el.addEventListener('click', () => {
    turn(!isOn());
    draw();
  });
  draw();
  return el;
}

/** @param {boolean} on */
export function turnSound(on) {
  setPreference('sound', on);
  load(import('../../base/sound.js')).then(({ playSound }) => playSound('place'), showError);
}

export function showRules() {
  load(
    Promise.all([import('./dialog.js'), import('../rules/cards.js'), import('./licences.js')]),
  ).then(([{ openDialog }, { ruleCards }, { licencesButton }]) => {
    const tutorial = h('a.button.to-tutorial', { href: '#/tutorial' }, t('home.learn'));
    const rules = document.querySelector('.house-line')?.getAttribute('data-rules');
    const cards = ruleCards(rules ? JSON.parse(rules) : undefined);
    openDialog(t('rules.title'), h('div', tutorial, cards, licencesButton()));
  }, showError);
}

/** @param {boolean} on */
export function turnDark(on) {
  setPreference('theme', on ? 'dark' : 'light');
  applyTheme();
}

export const otherLanguage = () => (language() === 'en' ? 'de' : 'en');

/** The whole page is drawn anew. */
export function switchLanguage() {
  setPreference('language', otherLanguage());
  dispatchEvent(new Event('other-language'));
}

function languageButton() {
  const onclick = () => {
    switchLanguage();
    document.getElementById('language')?.focus();
  };
  const label = t('shell.otherLanguage');
  return button(
    {
      id: 'language',
      class: 'icon-button',
      lang: otherLanguage(),
      'aria-label': label,
      title: label,
      onclick,
    },
    otherLanguage().toUpperCase(),
  );
}

/** A screen with a board hides its buttons, and has them in its menu. */
export function createHeader() {
  const rules = t('shell.rules');
  return h(
    'header.header',
    h('a.brand', { href: '#/' }, logo(), 'Feldzug'),
    button(
      { class: 'icon-button', 'aria-label': rules, title: rules, onclick: showRules },
      icon('help'),
    ),
    toggle(t('shell.sound'), () => preference('sound'), turnSound, { on: 'sound', off: 'mute' }),
    toggle(t('shell.dark'), isDark, turnDark, { on: 'moon', off: 'sun' }),
    languageButton(),
  );
}
