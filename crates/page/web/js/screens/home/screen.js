// The first screen. `path.js` and `games.js` fill in how far the player has come.

import { ask, backend } from '../../base/backend.js';
import { button, fill, h, onceButton, setAttributes, settling } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { load } from '../../base/lazy.js';
import { preference, setPreference } from '../../base/preferences.js';
import { art, icon, unitArt } from '../../parts/art/art.js';
import {
  askPlace,
  isByHand,
  ownSettings,
  rungAt,
  rungSettings,
  rungText,
  settingsSummary,
} from '../../parts/settings/settings.js';
import { startGame } from '../../parts/settings/start.js';
import { showError } from '../../parts/shell/notices.js';

/** @import { Attributes, Child } from '../../base/dom.js' */

/** Two armies face each other across the river. */
function parade() {
  const left = [
    art(['tower'], 'left'),
    unitArt('P', 'left'),
    unitArt('F', 'left'),
    unitArt('W', 'left'),
  ];
  const right = [
    unitArt('F', 'right'),
    unitArt('W', 'right'),
    unitArt('P', 'right'),
    art(['tower'], 'right'),
  ];
  return h('div.parade', left, h('span'), right);
}

/**
 * An unfinished game takes the parade's place, so that nothing moves when it arrives.
 * @type {(el: HTMLElement, signal: AbortSignal) => Promise<void>}
 */
async function offerGame(el, signal) {
  const { games } = await ask('list', { imported: false, skip: 0 }, { signal });
  const offer = games.length > 0 && (await load(import('./games.js'))).gameToContinue(games);
  el.querySelector('.continue')?.remove();
  if (offer) el.append(settling(offer));
  if (games.some(({ result }) => result)) {
    const { backupOffer } = await load(import('../../parts/backup/make.js'));
    el.closest('main')?.querySelector('.backup-place')?.remove();
    el.closest('main')?.append(backupOffer());
  }
  // Whoever has played before, in Safari or before the file was moved, now misses their games.
  if (games.length === 0 && (backend.limit === 'app' || backend.limit === 'path'))
    el.closest('main')?.append(
      h('p.note.missing', h('a', { href: '#/games/files' }, t(`limit.${backend.limit}`))),
    );
}

/**
 * A link may be pasted into the field, or anywhere on the screen.
 * @param {AbortSignal} signal
 */
function linkForm(signal) {
  const input = h('input.field-input', {
    name: 'link',
    autocomplete: 'off',
    autocapitalize: 'off',
    enterkeyhint: 'go',
    placeholder: t('home.paste'),
    'aria-label': t('home.paste'),
  });
  /** @type {(event: Event, text?: string, markup?: string) => void} */
  function open(event, text = input.value, markup = '') {
    event.preventDefault();
    if (!text.trim()) return;
    load(import('../../parts/import/import.js'))
      .then(({ openText }) => openText(text, markup, signal))
      .catch((error) => signal.aborted || showError(error));
  }
  /** @param {ClipboardEvent} event */
  function onPaste(event) {
    if (document.querySelector('dialog')) return;
    const data = event.clipboardData;
    open(event, data?.getData('text/plain'), data?.getData('text/html'));
  }
  document.addEventListener('paste', onPaste, { signal });
  return h(
    'form.field-row.open-link',
    { onsubmit: open },
    input,
    button({ type: 'submit', 'data-action': 'open-link' }, t('home.open')),
  );
}

/**
 * A button that starts a game. On the static site it can be pressed before `play` has arrived. It
 * then shows that it waits, and afterwards starts the game that it offers by then.
 * @param {() => Promise<Parameters<typeof startGame>[0]>} offered
 * @param {AbortSignal} signal
 * @param {Attributes} attributes
 * @param {Child[]} words
 */
function startButton(offered, signal, attributes, words) {
  const press = () => start().catch((error) => signal.aborted || showError(error));
  const el = onceButton(press, attributes, words);
  async function start() {
    el.setAttribute('aria-busy', 'true');
    const settings = await backend
      .ready()
      .then(offered)
      .finally(() => el.removeAttribute('aria-busy'));
    if (!signal.aborted) await startGame(settings, signal);
  }
  return el;
}

/**
 * Play, which names the game that it starts. Another tab may have changed that game, so `renew`
 * looks again.
 * @type {(onWinner: () => void, signal: AbortSignal) => {el: HTMLElement, renew: () => Promise<unknown>}}
 */
function playButton(onWinner, signal) {
  const note = h('small', { id: 'play-note' });
  const attributes = {
    class: 'button primary play-now',
    'data-action': 'play',
    'aria-label': t('home.play'),
    'aria-describedby': note.id,
  };
  const el = startButton(renew, signal, attributes, [h('b', t('home.play')), note]);
  async function renew() {
    const { rung, hasWon } = await askPlace(signal);
    if (hasWon) onWinner();
    const own = isByHand() && ownSettings();
    fill(note, own ? settingsSummary(own) : rungText(rungAt(rung)));
    setAttributes(el, { 'data-rung': own ? null : rung });
    return own || rungSettings(rungAt(rung));
  }
  return { el, renew };
}

/** @type {(name: 'ladder' | 'challenge' | 'friend' | 'games', picture: Element) => HTMLElement} */
const placeLink = (name, picture) =>
  h(
    'a.button',
    { href: `#/${name}`, 'data-place': name, 'data-action': name },
    picture,
    h('span', h('b', t(`home.${name}`)), name === 'ladder' && h('small', t('home.ladderNote'))),
  );

/** @param {AbortSignal} signal */
function places(signal) {
  const puzzle = h(
    'a.button',
    { href: '#/puzzles', 'data-place': 'puzzles' },
    unitArt('F', 'left'),
    h('span', h('b', t('home.daily')), h('small')),
  );
  const original = startButton(
    async () => ({ original: true }),
    signal,
    { 'data-action': 'original' },
    [art(['logo']), h('span', h('b', t('home.original')), h('small', t('home.originalNote')))],
  );
  return h(
    'nav.places',
    { 'aria-label': t('home.more') },
    placeLink('ladder', art(['ladder'])),
    puzzle,
    placeLink('friend', unitArt('W', 'right')),
    placeLink('challenge', art(['cup'], 'right')),
    placeLink('games', art(['tower'], 'left')),
    original,
  );
}

/** Once it is retired, the tutorial is still in the dialog with the rules. */
function tutorialOffer() {
  const link = h(
    'a.button',
    { href: '#/tutorial', 'data-place': 'tutorial' },
    unitArt('P', 'left'),
    h('b', t('home.offer')),
  );
  const label = t('home.dismiss');
  const closer = button(
    {
      class: 'icon-button',
      'data-action': 'dismiss',
      'aria-label': label,
      title: label,
      onclick: retire,
    },
    icon('close'),
  );
  const el = h('div.tutorial-offer', link, closer);
  function retire() {
    const home = el.closest('.home');
    if (!home) return;
    setPreference('offersTutorial', false);
    el.remove();
    for (const moved of home.querySelectorAll('.elsewhere')) settling(moved);
  }
  return { el: preference('offersTutorial') && el, retire };
}

/** @type {import('../../base/navigation.js').Screen} */
export function homeScreen(root, { signal }) {
  const tutorial = tutorialOffer();
  const play = playButton(tutorial.retire, signal);
  const welcome = h('div.welcome', h('p', t('home.tagline')), parade());
  const waiting = h('div.waiting');
  const designer = h(
    'a.button.to-designer',
    { href: '#/designer', 'data-action': 'designer' },
    h('b', t('home.designer')),
    h('small', t('home.credit')),
  );
  const elsewhere = h('div.elsewhere', waiting, places(signal), designer, linkForm(signal));
  const hero = h('div.hero', h('h1', 'Feldzug'), welcome, play.el, tutorial.el);
  fill(root, h('div.home', hero, elsewhere));

  const renew = () =>
    Promise.all([play.renew(), offerGame(welcome, signal)]).catch(
      (error) => signal.aborted || showError(error),
    );
  addEventListener('undeleted', renew, { signal });
  document.addEventListener('visibilitychange', () => document.hidden || renew(), { signal });
  renew();
  load(import('./path.js')).then(
    ({ showPath }) => showPath(elsewhere, tutorial.retire, signal),
    console.warn,
  );
}
