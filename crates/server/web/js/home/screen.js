import { art, unitArt } from '../art/art.js';
import { fill, h, onceButton } from '../dom.js';
import { t } from '../i18n.js';
import { load } from '../lazy.js';
import { showError } from '../shell/notices.js';
import { createGame, listGames } from '../transport.js';
import { ruleCards } from './rules.js';
import { chosenSettings, opponentPicker, settingsPanel } from './settings.js';

/** Two armies face each other across the river. */
function parade() {
  const left = [art(['tower'], 'left'), unitArt('P', 'left'), unitArt('F', 'left'), unitArt('W', 'left')];
  const right = [unitArt('F', 'right'), unitArt('W', 'right'), unitArt('P', 'right'), art(['tower'], 'right')];
  return h('div', { class: 'parade' }, left, h('span'), right);
}

/** @param {HTMLElement} el */
async function showGames(el) {
  const games = await listGames();
  if (games.length > 0) fill(el, (await load(import('./games.js'))).gameList(games));
}

/** @type {import('../routes.js').Screen} */
export function homeScreen(root, { signal }) {
  let starting = false;

  /** @param {import('../transport.js').GameSettings} wishes */
  async function start(wishes) {
    if (starting) return;
    starting = true;
    const game = await createGame(wishes).catch(showError);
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
  describe();

  fill(
    root,
    h('div', { class: 'hero' }, h('h1', {}, 'Feldzug'), h('p', {}, t('home.tagline')), parade()),
    h(
      'div',
      { class: 'home', onchange: describe },
      h('div', { class: 'starts' }, play, opponents.el, original),
      settings.el,
      games,
      h('section', {}, h('h2', {}, t('rules.title')), ruleCards()),
    ),
  );
  showGames(games).catch(showError);
}
