import { ask } from '../../base/backend.js';
import { DIFFICULTIES, LAST_PUZZLE } from '../../base/catalogue.js';
import { daysAfter, hasCome, onNewDay, today } from '../../base/days.js';
import { fill, h, onceButton } from '../../base/dom.js';
import { language, t } from '../../base/i18n.js';
import { puzzleSubject } from '../../parts/links/subjects.js';
import { askProgress } from '../../parts/progress/progress.js';
import { shareButton } from '../../parts/share/button.js';
import { hideNotice, problemScreen, showOffer } from '../../parts/shell/notices.js';
import { solvedLine } from './solved-line.js';
import { puzzleStage } from './stage.js';
import { openStanding } from './standing.js';
import { prefetchPuzzle, takePuzzle } from './supply.js';

/** @import { Difficulty, Puzzle } from '../../base/types.js' */
/** @typedef {Difficulty | 'daily'} Series */
/**
 * A puzzle, and its place among the others.
 * @typedef {{
 *   puzzle: Puzzle;
 *   progress: import('./standing.js').Standing;
 *   name: string | number;
 *   title: string;
 *   earlier: string | number | false;
 *   later: string | number | false;
 *   goOn: () => void;
 * }} Pick
 */

/** @type {Series[]} */
const ALL_SERIES = ['daily', ...DIFFICULTIES];

/** @param {Series} present */
function seriesLinks(present) {
  const links = ALL_SERIES.map((series) =>
    h(
      'a',
      { href: `#/puzzles/${series}`, 'aria-current': series === present ? 'page' : null },
      t(`puzzles.${series}`),
    ),
  );
  return h('nav.tabs.series', { 'aria-label': t('home.puzzles') }, links);
}

/** @param {import('../../base/types.js').PuzzleProgress} progress */
const tally = ({ solved, streak }) => [
  ...ALL_SERIES.map((series) =>
    h('li', { 'data-solved': series }, t(`puzzles.${series}`), h('b', solved[series])),
  ),
  h('li', { 'data-solved': 'streak' }, t('puzzles.streak'), h('b', streak)),
];

/** @type {(date: string, puzzle: Puzzle) => {day: string, grade: string}} */
function dayAndGrade(date, { grade }) {
  const year = date.slice(0, 4) === today().slice(0, 4) ? undefined : 'numeric';
  const day = new Date(date).toLocaleDateString(language(), {
    day: 'numeric',
    month: 'long',
    year,
    timeZone: 'UTC',
  });
  return { day, grade: t(`puzzles.${grade}`) };
}

/** @type {(date: string, signal: AbortSignal) => Promise<Pick>} */
async function pickDaily(date, signal) {
  const [puzzle, progress] = await Promise.all([
    ask('puzzle', { named: { daily: date } }, { signal }),
    openStanding({ daily: date }, signal),
  ]);

  signal.throwIfAborted();
  const [earlier = false, later = false] = [-1, 1].map(
    (way) => hasCome(daysAfter(date, way)) && daysAfter(date, way),
  );
  prefetchPuzzle('easy', progress.now().next.easy);
  const title = t('puzzles.dailyTitle', dayAndGrade(date, puzzle));
  return {
    puzzle,
    progress,
    name: date,
    title,
    earlier,
    later,
    goOn: () => location.assign('#/puzzles/easy'),
  };
}

/**
 * @type {(
 *   difficulty: Difficulty,
 *   chosen: string | undefined,
 *   signal: AbortSignal,
 * ) => Promise<Pick>}
 */
async function pickGraded(difficulty, chosen, signal) {
  const overall = await askProgress('puzzleProgress', { puzzle: null, today: today() }, { signal });
  const next = overall.next[difficulty];
  const number = Number(chosen ?? next);
  const [puzzle, progress] = await Promise.all([
    takePuzzle(difficulty, number, signal),
    openStanding({ numbered: [difficulty, number] }, signal),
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
    goOn() {
      progress.note('passed');
      const known = progress.now().next[difficulty];
      location.assign(`#/puzzles/${difficulty}/${known === number ? number + 1 : known}`);
    },
  };
}

/** @type {(series: Series, pick: Pick) => HTMLElement} */
function neighbours(series, pick) {
  const links = /** @type {const} */ (['earlier', 'later']).map(
    (way) =>
      pick[way] &&
      h(
        'a.button',
        { href: `#/puzzles/${series}/${pick[way]}`, 'data-action': way },
        t(`puzzles.${way}`),
      ),
  );
  return h('div.button-row', links);
}

/**
 * Why the puzzle does not count, and what tomorrow brings, as far as each is true just now.
 * @param {Pick} pick
 */
function outlookText({ name, progress }) {
  const { isSolved, isShown, isOpen, tomorrow } = progress.now();
  return [
    !isSolved && !isOpen && t(`puzzles.uncounted.${isShown ? 'shown' : 'over'}`),
    name === today() && t('puzzles.tomorrow', { grade: t(`puzzles.${tomorrow}`) }),
  ]
    .filter(Boolean)
    .join(' ');
}

/** @param {import('../../base/types.js').PuzzleProgress} progress */
const isNew = ({ solved }) => Object.values(solved).every((count) => count === 0);

/** @type {(series: Series, pick: Pick, signal: AbortSignal) => HTMLElement} */
function puzzleInSeries(series, pick, signal) {
  const { puzzle, progress, goOn } = pick;
  const title = () =>
    progress.now().isSolved ? t('puzzles.done', { title: pick.title }) : pick.title;
  const heading = h('h1', title());
  const counts = h('ul.sums', tally(progress.now()));
  const outlook = h('span', outlookText(pick));
  const renewOutlook = () => fill(outlook, outlookText(pick));
  onNewDay(renewOutlook, signal);
  const onSolved = async () => {
    renewOutlook();
    await progress.note('solved');
    fill(heading, title());
    fill(counts, tally(progress.now()));
  };
  const stage = puzzleStage(
    puzzle,
    {
      heading,
      goOn,
      onSolved,
      onMissed: () => progress.note('missed'),
      onShown: () => progress.note('shown').then(renewOutlook),
      counts: () => progress.now().isOpen,
      outlook,
    },
    signal,
  );
  const share = shareButton(() => [puzzleSubject(puzzle.board, puzzle.date, solvedLine(pick))]);
  stage.tools.append(onceButton(goOn, { 'data-action': 'skip' }, t('puzzles.skip')), share);
  if (series === 'daily' && isNew(progress.now()))
    stage.help.append(
      h('a.button', { href: '#/puzzles/starter', 'data-action': 'easier' }, t('puzzles.easier')),
    );
  stage.help.append(seriesLinks(series));
  fill(stage.aside, h('h2', t('puzzles.solved')), counts, neighbours(series, pick), stage.analyse);
  return stage.el;
}

/**
 * The series for an address that names none.
 * @type {(signal: AbortSignal) => Promise<Series>}
 */
async function firstSeries(signal) {
  const overall = await askProgress('puzzleProgress', { puzzle: null, today: today() }, { signal });
  signal.throwIfAborted();
  return isNew(overall) ? 'starter' : 'daily';
}

/** @type {import('../../base/navigation.js').Screen} */
export async function puzzlesScreen(root, { params: [name, chosen], signal: left }) {
  const series = name ? ALL_SERIES.find((each) => each === name) : await firstSeries(left);
  const exists =
    !chosen ||
    (series === 'daily' ? hasCome(chosen) : Number(chosen) >= 1 && Number(chosen) <= LAST_PUZZLE);
  if (!series || !exists) return problemScreen(root, t('shell.noPage'));
  left.addEventListener('abort', () => hideNotice('new-day'));
  onNewDay(
    () => showOffer('new-day', h('a', { href: `#/puzzles/daily/${today()}` }, t('puzzles.newDay'))),
    left,
  );
  return showSeries(root, series, chosen, left);
}

/**
 * The address comes to name the puzzle, so that it is the same when the player returns.
 * @type {(
 *   root: HTMLElement,
 *   series: Series,
 *   chosen: string | undefined,
 *   signal: AbortSignal,
 * ) => Promise<void>}
 */
async function showSeries(root, series, chosen, signal) {
  fill(
    root,
    h(
      'div.exercise-wait',
      seriesLinks(series),
      h('h1.prompt', { 'data-busy': true }, t('puzzles.loading')),
    ),
  );
  const pick = await (series === 'daily'
    ? pickDaily(chosen ?? today(), signal)
    : pickGraded(series, chosen, signal));
  history.replaceState(null, '', `#/puzzles/${series}/${pick.name}`);
  fill(root, puzzleInSeries(series, pick, signal));
}
