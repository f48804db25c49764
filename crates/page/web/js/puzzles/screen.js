import { backend } from '../backend.js';
import { DIFFICULTIES } from '../catalogue.js';
import { either, fill, h, onceButton } from '../dom.js';
import { runExercise } from '../exercise/exercise.js';
import { createStage } from '../exercise/stage.js';
import { language, t } from '../i18n.js';
import { problemScreen } from '../shell/notices.js';
import { errorText, stepsText } from '../words.js';
import { puzzleHints } from './hints.js';
import { dailySolved, nextNumber, passPuzzle, solveDaily, solvedCount } from './progress.js';
import { prefetchPuzzle, takePuzzle } from './supply.js';

/** @import { Difficulty, Puzzle } from '../types.js' */
/** @typedef {Difficulty | 'daily'} Shelf */
/**
 * A puzzle, and its place among the others.
 * @typedef {{puzzle: Puzzle, title: () => string, noteSolved: () => void, goOn: () => void}} Pick
 */

/** @type {Shelf[]} */
const SHELVES = ['daily', ...DIFFICULTIES];

/** @param {Shelf} present */
function shelfLinks(present) {
  const links = SHELVES.map((shelf) =>
    h('a', { href: `#/puzzles/${shelf}`, 'aria-current': shelf === present ? 'page' : null }, t(`puzzles.${shelf}`)),
  );
  return h('nav', { class: 'tabs', 'aria-label': t('home.puzzles') }, links);
}

const tally = () =>
  SHELVES.map((shelf) => h('li', { 'data-solved': shelf }, t(`puzzles.${shelf}`), h('b', {}, solvedCount(shelf))));

/** @type {(signal: AbortSignal) => Promise<Pick>} */
async function pickDaily(signal) {
  const puzzle = await backend.dailyPuzzle(signal);
  const { date = '' } = puzzle;
  const day = new Date(date).toLocaleDateString(language(), { day: 'numeric', month: 'long', timeZone: 'UTC' });
  const title = t('puzzles.dailyTitle', { day, grade: t(`puzzles.${puzzle.grade}`) });
  prefetchPuzzle('easy', nextNumber('easy'));
  return {
    puzzle,
    title: () => (dailySolved(date) ? t('puzzles.done', { title }) : title),
    noteSolved: () => solveDaily(date),
    goOn: () => location.assign('#/puzzles/easy'),
  };
}

/** @type {(difficulty: Difficulty, reopen: () => void, signal: AbortSignal) => Promise<Pick>} */
async function pickGraded(difficulty, reopen, signal) {
  const number = nextNumber(difficulty);
  const puzzle = await takePuzzle(difficulty, number, signal);
  signal.throwIfAborted();
  prefetchPuzzle(difficulty, number + 1);
  return {
    puzzle,
    title: () => t('puzzles.title', { number, grade: t(`puzzles.${difficulty}`) }),
    noteSolved: () => passPuzzle(difficulty, number, true),
    goOn() {
      passPuzzle(difficulty, number, false);
      reopen();
    },
  };
}

/** @type {(shelf: Shelf, pick: Pick, signal: AbortSignal) => HTMLElement} */
function puzzleStage(shelf, { puzzle, title, noteSolved, goOn }, signal) {
  const { board, kind, solution, winning, turns } = puzzle;
  const stage = createStage(board);
  const hints = puzzleHints(stage.board, puzzle);
  const [heading, counts] = [h('h1', {}, title()), h('ul', { class: 'sums' }, tally())];
  const onSolved = () => {
    noteSolved();
    fill(heading, title());
    fill(counts, tally());
  };
  const task = h('p', { 'data-kind': kind }, h('b', {}, t('puzzles.task')), ' ', t(`puzzles.kind.${kind}`));
  const share = t('puzzles.share', { winning, turns: turns.toLocaleString(language()) });
  const next = { label: t('puzzles.next'), action: goOn };
  const exercise = runExercise(stage, { next, onSolved, moral: share, onEditing: hints.follow }, signal);
  const reveal = onceButton(() => exercise.show(solution.text), { 'data-action': 'solution' }, t('puzzles.reveal'));
  const skip = onceButton(goOn, { 'data-action': 'skip' }, t('puzzles.skip'));
  const steps = h('p', { class: 'solution' }, t('hint.turn', { steps: stepsText(solution.steps) }));
  const analyse = h(
    'a',
    { class: 'button', href: `#/analysis/${encodeURIComponent(board.text)}` },
    t('puzzles.analyse'),
  );
  fill(stage.head, heading, task);
  stage.main.el.before(hints.button);
  stage.main.el.after(...hints.text, steps);
  fill(stage.help, h('div', { class: 'button-row' }, reveal, skip), shelfLinks(shelf));
  fill(stage.aside, h('h2', {}, t('puzzles.solved')), counts, analyse);
  return stage.el;
}

/** @type {import('../routes.js').Screen} */
export function puzzlesScreen(root, { params: [name], signal: left }) {
  const shelf = SHELVES.find((each) => each === (name ?? 'daily'));
  if (shelf) showShelf(root, shelf, left);
  else problemScreen(root, t('shell.noPage'));
}

/** @type {(root: HTMLElement, shelf: Shelf, left: AbortSignal) => void} */
function showShelf(root, shelf, left) {
  let running = new AbortController();

  async function open() {
    running.abort();
    running = new AbortController();
    const signal = either(left, running.signal);
    if (root.contains(document.activeElement)) root.focus({ preventScroll: true });
    scrollTo(0, 0);
    const waiting = h('h1', { class: 'prompt', 'data-busy': true }, t('puzzles.loading'));
    fill(root, h('div', { class: 'exercise-wait' }, shelfLinks(shelf), waiting));
    try {
      const pick = await (shelf === 'daily' ? pickDaily(signal) : pickGraded(shelf, open, signal));
      fill(root, puzzleStage(shelf, pick, signal));
    } catch (error) {
      if (!signal.aborted) problemScreen(root, errorText(error));
    }
  }

  open();
}
