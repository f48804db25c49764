import { ask } from '../backend.js';
import { DIFFICULTIES, LAST_PUZZLE } from '../catalogue.js';
import { daysAfter, hasCome, today } from '../days.js';
import { fill, h, latestOnly, onceButton } from '../dom.js';
import { language, t } from '../i18n.js';
import { shareButton } from '../share/button.js';
import { puzzleSubject } from '../share/subjects.js';
import { problemScreen, showError } from '../shell/notices.js';
import { errorText } from '../words.js';
import { openProgress } from './progress.js';
import { puzzleStage } from './stage.js';
import { prefetchPuzzle, takePuzzle } from './supply.js';

/** @import { Difficulty, Puzzle } from '../types.js' */
/** @typedef {Difficulty | 'daily'} Shelf */
/**
 * A puzzle, and its place among the others.
 * @typedef {{puzzle: Puzzle, progress: import('./progress.js').Standing, name: string | number, title: string, earlier: string | number | false, later: string | number | false, goOn: () => void}} Pick
 */

/** @type {Shelf[]} */
const SHELVES = ['daily', ...DIFFICULTIES];

/** @param {Shelf} present */
function shelfLinks(present) {
  const links = SHELVES.map((shelf) =>
    h('a', { href: `#/puzzles/${shelf}`, 'aria-current': shelf === present ? 'page' : null }, t(`puzzles.${shelf}`)),
  );
  return h('nav.tabs', { 'aria-label': t('home.puzzles') }, links);
}

/** @param {import('../types.js').Progress} progress */
const tally = ({ solved, streak }) => [
  ...SHELVES.map((shelf) => h('li', { 'data-solved': shelf }, t(`puzzles.${shelf}`), h('b', solved[shelf]))),
  h('li', { 'data-solved': 'streak' }, t('puzzles.streak'), h('b', streak)),
];

/** @type {(date: string, puzzle: Puzzle) => {day: string, grade: string}} */
function dayAndGrade(date, { grade }) {
  const year = date.slice(0, 4) === today().slice(0, 4) ? undefined : 'numeric';
  const day = new Date(date).toLocaleDateString(language(), { day: 'numeric', month: 'long', year, timeZone: 'UTC' });
  return { day, grade: t(`puzzles.${grade}`) };
}

/** @type {(date: string, signal: AbortSignal) => Promise<Pick>} */
async function pickDaily(date, signal) {
  const [puzzle, progress] = await Promise.all([
    ask('puzzle', { named: { daily: date } }, { signal }),
    openProgress({ daily: date }),
  ]);
  signal.throwIfAborted();
  const [earlier = false, later = false] = [-1, 1].map((way) => hasCome(daysAfter(date, way)) && daysAfter(date, way));
  prefetchPuzzle('easy', progress.now().next.easy);
  const title = t('puzzles.dailyTitle', dayAndGrade(date, puzzle));
  return { puzzle, progress, name: date, title, earlier, later, goOn: () => location.assign('#/puzzles/easy') };
}

/** @type {(difficulty: Difficulty, chosen: string | undefined, reopen: () => void, signal: AbortSignal) => Promise<Pick>} */
async function pickGraded(difficulty, chosen, reopen, signal) {
  const next = (await openProgress(null)).now().next[difficulty];
  const number = Number(chosen ?? next);
  const [puzzle, progress] = await Promise.all([
    takePuzzle(difficulty, number, signal),
    openProgress({ numbered: [difficulty, number] }),
  ]);
  signal.throwIfAborted();
  prefetchPuzzle(difficulty, Math.max(number + 1, next));
  return {
    puzzle,
    progress,
    name: number,
    title: t('puzzles.title', { number, grade: t(`puzzles.${difficulty}`) }),
    earlier: number > 1 && number - 1,
    later: number < next && number + 1,
    goOn: () => progress.note('passed').then(reopen, showError),
  };
}

/** @type {(shelf: Shelf, pick: Pick) => HTMLElement} */
function neighbours(shelf, pick) {
  const links = /** @type {const} */ (['earlier', 'later']).map(
    (way) =>
      pick[way] && h('a.button', { href: `#/puzzles/${shelf}/${pick[way]}`, 'data-action': way }, t(`puzzles.${way}`)),
  );
  return h('div.button-row', links);
}

/** @type {(shelf: Shelf, pick: Pick, signal: AbortSignal) => HTMLElement} */
function shelvedPuzzle(shelf, pick, signal) {
  const { puzzle, progress, goOn } = pick;
  const title = () => (progress.now().isSolved ? t('puzzles.done', { title: pick.title }) : pick.title);
  const [heading, counts] = [h('h1', title()), h('ul.sums', tally(progress.now()))];
  const onSolved = async () => {
    await progress.note('solved').catch(showError);
    fill(heading, title());
    fill(counts, tally(progress.now()));
  };
  const stage = puzzleStage(
    puzzle,
    { heading, goOn, onSolved, onShown: () => progress.note('shown').catch(showError) },
    signal,
  );
  const share = shareButton(() => [
    puzzleSubject(puzzle.board, puzzle.date, shelf === 'daily' ? solvedLine(pick) : undefined),
  ]);
  stage.tools.append(onceButton(goOn, { 'data-action': 'skip' }, t('puzzles.skip')), share);
  stage.help.append(shelfLinks(shelf));
  fill(stage.aside, h('h2', t('puzzles.solved')), counts, neighbours(shelf, pick), stage.analyse);
  return stage.el;
}

/** What to post about a daily puzzle that has been solved. @param {Pick} pick */
function solvedLine({ name, puzzle, progress }) {
  if (!progress.now().isSolved) return undefined;
  const days = name === today() ? progress.now().streak : 0;
  return [t('puzzles.line', dayAndGrade(String(name), puzzle)), days > 1 && t('puzzles.lineStreak', { days })]
    .filter(Boolean)
    .join(' ');
}

/** @type {import('../routes.js').Screen} */
export function puzzlesScreen(root, { params: [name, chosen], signal: left }) {
  const shelf = SHELVES.find((each) => each === (name ?? 'daily'));
  const exists =
    !chosen || (shelf === 'daily' ? hasCome(chosen) : Number(chosen) >= 1 && Number(chosen) <= LAST_PUZZLE);
  if (shelf && exists) showShelf(root, shelf, chosen, left);
  else problemScreen(root, t('shell.noPage'));
}

/** @type {(root: HTMLElement, shelf: Shelf, chosen: string | undefined, left: AbortSignal) => void} */
function showShelf(root, shelf, chosen, left) {
  const reopen = () => (chosen ? location.assign(`#/puzzles/${shelf}`) : open());
  const nextSignal = latestOnly(left);

  async function open() {
    const signal = nextSignal();
    if (root.contains(document.activeElement)) root.focus({ preventScroll: true });
    scrollTo(0, 0);
    const waiting = h('h1.prompt', { 'data-busy': true }, t('puzzles.loading'));
    fill(root, h('div.exercise-wait', shelfLinks(shelf), waiting));
    try {
      const pick = await (shelf === 'daily'
        ? pickDaily(chosen ?? today(), signal)
        : pickGraded(shelf, chosen, reopen, signal));
      fill(root, shelvedPuzzle(shelf, pick, signal));
    } catch (error) {
      if (!signal.aborted) problemScreen(root, errorText(error));
    }
  }

  open();
}
