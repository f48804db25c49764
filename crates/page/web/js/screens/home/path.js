// How far the player has come, on the first screen: today's puzzle, the exercises that are due, and
// the ladder's ticks.

import { ask } from '../../base/backend.js';
import { onNewDay, today } from '../../base/days.js';
import { fill, h, settling } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { unitArt } from '../../parts/art/art.js';
import { askProgress } from '../../parts/progress/progress.js';
import { showError } from '../../parts/shell/notices.js';

/**
 * Once the tutorial is done, its large link gives way to a small one further down.
 * @param {HTMLElement} path
 */
function retireTutorial(path) {
  const large = path.querySelector('[data-place="tutorial"]');
  if (!large) return;
  large.remove();
  settling(path);
  const small = h(
    'a.button',
    { href: '#/tutorial', 'data-place': 'tutorial' },
    unitArt('P', 'left'),
    h('span', t('home.tutorial')),
  );
  path.parentElement?.querySelector('div.places')?.append(small);
}

/** @param {HTMLElement} path */
async function showDay(path) {
  const agenda = await askProgress('agenda', { today: today() });
  const { isSolved, streak, grade, dueExercises: due, hasSolvedAnyPuzzle } = agenda;
  if (agenda.isTutorialDone) retireTutorial(path);
  const offered = hasSolvedAnyPuzzle ? grade : 'starter';
  const state = isSolved ? t('home.solved') : t(`puzzles.${offered}`);
  const label = path.querySelector('[data-place="puzzles"] b');
  if (label) fill(label, t(hasSolvedAnyPuzzle ? 'home.daily' : 'home.firstPuzzle'));
  const note = path.querySelector('[data-place="puzzles"] small');
  if (note) fill(note, state, streak > 0 && h('span.streak', t('home.streak', { days: streak })));

  const words = h('span', h('b', t('practice.title')), h('small', t('practice.due', { due })));
  const link = h(
    'a.button',
    { href: '#/practice', 'data-place': 'practice' },
    unitArt('W', 'left'),
    words,
  );
  path.querySelector('[data-place="practice"]')?.remove();
  if (due > 0) path.append(settling(link));
}

/** @type {(ladder: HTMLElement, signal: AbortSignal) => Promise<void>} */
async function showTicks(ladder, signal) {
  const { levels } = await ask('results', {}, { signal, patient: true });
  for (const { level } of levels.filter(({ beaten }) => beaten)) {
    const choice = ladder.querySelector(`[value="${level}"]`);
    choice?.setAttribute('aria-description', t('ladder.beaten'));
    choice?.after(h('span.tick', { title: t('ladder.beaten'), 'aria-hidden': true }, '✓'));
  }
}

/** @type {(path: HTMLElement, ladder: HTMLElement, signal: AbortSignal) => void} */
export function showPath(path, ladder, signal) {
  if (signal.aborted) return;
  const fail = (/** @type {unknown} */ error) => signal.aborted || showError(error);
  showDay(path).catch(fail);
  showTicks(ladder, signal).catch(fail);
  onNewDay(() => showDay(path).catch(fail), signal);
}
