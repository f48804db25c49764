import { art, unitArt } from '../art/art.js';
import { backend } from '../backend.js';
import { fill, h, onceButton } from '../dom.js';
import { t } from '../i18n.js';
import { explainFailedImport, load } from '../lazy.js';
import { preference, setPreference } from '../preferences.js';
import { showError } from '../shell/notices.js';
import { chosenSettings, opponentPicker, settingsPanel } from './settings.js';

const PLACES = /** @type {const} */ (['tutorial', 'puzzles', 'analysis', 'record', 'games']);
const AFTER_PAINT_MS = 100;

/** Two armies face each other across the river. */
function parade() {
  const left = [art(['tower'], 'left'), unitArt('P', 'left'), unitArt('F', 'left'), unitArt('W', 'left')];
  const right = [unitArt('F', 'right'), unitArt('W', 'right'), unitArt('P', 'right'), art(['tower'], 'right')];
  return h('div', { class: 'parade' }, left, h('span'), right);
}

/** @type {(el: HTMLElement, signal: AbortSignal) => Promise<void>} */
async function showGames(el, signal) {
  const games = await backend.list({ imported: false, skip: 0 }, signal);
  if (games.length > 0) fill(el, (await load(import('./games.js'))).gameList(games));
}

/** The pictures stand below the fold, so they wait until the rest has been painted. @param {HTMLElement} el */
async function showRules(el) {
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, AFTER_PAINT_MS)));
  const { ruleCards } = await import('./rules.js').catch(explainFailedImport);
  fill(el, h('h2', {}, t('rules.title')), ruleCards());
}

/** One quiet row. Until the tutorial has been opened or a game begun, its link is an invitation. */
function links() {
  const offer = preference('tutorialOffer');
  const items = PLACES.map((place) => {
    const invites = offer && place === 'tutorial';
    return h('a', { href: `#/${place}`, 'data-offer': invites }, t(invites ? 'home.offer' : `home.${place}`));
  });
  return h('nav', { class: 'home-links', 'aria-label': t('home.more') }, items);
}

const friendLink = () =>
  h(
    'a',
    { class: 'button start befriend', href: '#/friend', 'data-action': 'friend' },
    h('b', {}, t('home.friend')),
    h('small', {}, t('home.friendNote')),
  );

/** @type {import('../routes.js').Screen} */
export function homeScreen(root, { signal }) {
  let starting = false;

  /** @param {import('../types.js').NewGame} settings */
  async function start(settings) {
    if (starting) return;
    starting = true;
    const game = await backend.create(settings).catch(showError);
    if (game) setPreference('tutorialOffer', false);
    if (game && !signal.aborted) location.hash = `#/game/${game.id}`;
    else starting = false;
  }

  const summary = h('small', { id: 'play-note' });
  const [opponents, settings] = [opponentPicker(), settingsPanel()];
  const describe = () => {
    const { opponent, rounds } = chosenSettings();
    const level = t(`level.${opponent}`);
    fill(summary, t(opponent === 'local' ? 'home.playLocal' : 'home.playComputer', { rounds, level }));
    opponents.update();
    settings.update();
  };
  const play = onceButton(
    () => start(chosenSettings()),
    {
      class: 'button primary start play-now',
      'data-action': 'play',
      'aria-label': t('home.play'),
      'aria-describedby': 'play-note',
    },
    h('b', {}, t('home.play')),
    summary,
  );
  const original = onceButton(
    () => start({ opponent: 'classic', original: true }),
    {
      class: 'button start',
      'data-action': 'original',
      'aria-label': t('home.original'),
      'aria-describedby': 'original-note',
    },
    h('b', {}, t('home.original')),
    h('small', { id: 'original-note' }, t('home.originalNote')),
  );
  const games = h('div', { class: 'games' });
  const rules = h('section');
  describe();

  fill(
    root,
    h('div', { class: 'hero' }, h('h1', {}, 'Feldzug'), h('p', {}, t('home.tagline')), parade()),
    h(
      'div',
      { class: 'home', onchange: describe },
      h('div', { class: 'starts' }, play, original, opponents.el),
      links(),
      backend.friends ? friendLink() : h('p', { class: 'note no-server' }, t('error.no_server')),
      settings.el,
      games,
      rules,
    ),
  );
  showGames(games, signal).catch((error) => signal.aborted || showError(error));
  showRules(rules).catch(showError);
}
