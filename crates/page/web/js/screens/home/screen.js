import { ask, backend } from '../../base/backend.js';
import { button, fill, h, onceButton, settling } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { load } from '../../base/lazy.js';
import { art, unitArt } from '../../parts/art/art.js';
import {
  chosenSettings,
  opponentPicker,
  settingsPanel,
  settingsSummary,
  startGame,
} from '../../parts/settings/settings.js';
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
      h('p.note.missing', h('a', { href: '#/games' }, t(`limit.${backend.limit}`))),
    );
}

/** @type {(place: string, picture: Element, ...words: Child[]) => HTMLAnchorElement} */
const placeLink = (place, picture, ...words) =>
  h('a.button', { href: `#/${place}`, 'data-place': place }, picture, h('span', words));

/**
 * The links beside Play: the tutorial until it is done, and today's puzzle. `path.js` fills in how
 * far the player is.
 */
function pathLinks() {
  const tutorial = placeLink(
    'tutorial',
    unitArt('P', 'left'),
    h('b', t('home.tutorial')),
    h('small', t('home.offer')),
  );
  const puzzle = placeLink('puzzles', unitArt('F', 'left'), h('b', t('home.daily')), h('small'));
  return h('nav.places.path', { 'aria-label': t('home.more') }, tutorial, puzzle);
}

function otherLinks() {
  const pictures = {
    games: art(['tower'], 'left'),
    analysis: unitArt('W', 'left'),
  };
  const places = /** @type {const} */ (['games', 'analysis']);
  return h(
    'div.places',
    places.map((place) => placeLink(place, pictures[place], t(`home.${place}`))),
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
    'form.field-row',
    { onsubmit: open },
    input,
    button({ type: 'submit', 'data-action': 'open-link' }, t('home.open')),
  );
}

/**
 * The attributes and the words of a large button or link that starts a game.
 * @param {'play' | 'original' | 'friend' | 'challenge'} name
 * @param {HTMLElement} note
 */
function startFace(name, note) {
  note.id = `${name}-note`;
  const label = t(`home.${name}`);
  const attributes = {
    class: name === 'play' ? 'button start primary play-now' : 'button start',
    'data-action': name,
    'aria-label': label,
    'aria-describedby': note.id,
  };
  return { attributes, words: [h('b', label), note] };
}

/** @param {'friend' | 'challenge'} name */
function startLink(name) {
  const { attributes, words } = startFace(name, h('small', t(`home.${name}Note`)));
  return h('a', { ...attributes, href: `#/${name}` }, words);
}

/**
 * A button that starts a game. On the static site it can be pressed before `play` has arrived. It
 * then shows that it waits, and afterwards starts the game that it offers by then.
 * @param {{attributes: Attributes, words: Child[]}} face
 * @param {() => Parameters<typeof startGame>[0]} offered
 * @param {AbortSignal} signal
 */
function startButton({ attributes, words }, offered, signal) {
  const el = onceButton(() => start().catch(showError), attributes, words);
  async function start() {
    el.setAttribute('aria-busy', 'true');
    await backend.ready().finally(() => el.removeAttribute('aria-busy'));
    if (!signal.aborted) await startGame(offered(), signal);
  }
  return el;
}

/** @type {import('../../base/navigation.js').Screen} */
export function homeScreen(root, { signal }) {
  const summary = h('small');
  const opponents = opponentPicker();
  const settings = settingsPanel();
  const belowSettings = {
    attributes: { class: 'button main primary', 'data-action': 'play-settings' },
    words: [t('home.play')],
  };
  settings.el.append(startButton(belowSettings, chosenSettings, signal));
  const describe = () => {
    fill(summary, settingsSummary());
    opponents.update();
    settings.update();
  };
  describe();

  const original = startFace('original', h('small', t('home.originalNote')));
  const otherStarts = [
    startButton(original, () => ({ original: true }), signal),
    startLink('friend'),
    startLink('challenge'),
  ];
  const path = pathLinks();
  const welcome = h('div.welcome', h('p', t('home.tagline')), parade());
  fill(
    root,
    h('div.hero', h('h1', 'Feldzug'), welcome),
    h(
      'div.home',
      { onchange: describe },
      startButton(startFace('play', summary), chosenSettings, signal),
      path,
      h('div.card.choosing', opponents.el, settings.el),
      h('div.starts', otherStarts),
      otherLinks(),
      linkForm(signal),
      h(
        'a.button.start',
        { href: '#/designer', 'data-action': 'designer' },
        h('b', t('home.designer')),
        h('small', t('home.credit')),
      ),
    ),
  );
  const offer = () =>
    offerGame(welcome, signal).catch((error) => signal.aborted || showError(error));
  addEventListener('undeleted', offer, { signal });
  offer();
  load(import('./path.js')).then(
    ({ showPath }) => showPath(path, opponents.el, signal),
    console.warn,
  );
}
