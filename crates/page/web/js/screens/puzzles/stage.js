// One puzzle on the board, with its hints and its solution.

import { fill, h, onceButton } from '../../base/dom.js';
import { language, t } from '../../base/i18n.js';
import { runExercise } from '../../parts/exercise/exercise.js';
import { createStage } from '../../parts/exercise/stage.js';
import { askFirst } from '../../parts/shell/dialog.js';
import { addressOf } from '../../parts/study/address.js';

/**
 * The caller adds to `help`, and fills `aside`.
 * @param {import('../../base/types.js').Puzzle} puzzle
 * @param {{
 *   heading: HTMLElement;
 *   goOn: () => void;
 *   onSolved?: () => void;
 * onMissed?: () => void;
 *   onShown?: () => void;
 *   counts?: () => boolean;
 *   outlook?: HTMLElement;
 * }} place `counts` says whether solving it still would, and `outlook` what comes after it.
 * @param {AbortSignal} signal
 */
export function puzzleStage(
  puzzle,
  { heading, goOn, onSolved, onMissed, onShown = () => {}, counts = () => false, outlook },
  signal,
) {
  /** @param {() => void} give */
  function giveAway(give) {
    const action = () => {
      onShown();
      give();
    };
    if (counts())
      askFirst(
        t('puzzles.forfeit'),
        [{ label: t('puzzles.forfeit.do'), action }],
        t('puzzles.forfeit.note'),
      );
    else give();
  }
  const { board, kind, solution, winning, turns } = puzzle;
  const stage = createStage(board);
  const task = h(
    'p',
    { 'data-kind': kind },
    h('b', t('puzzles.task')),
    ' ',
    t(`puzzles.kind.${kind}`),
  );
  const total = turns.toLocaleString(language());
  const many = winning.toLocaleString(language());
  const moral =
    winning * 100 <= turns
      ? t('puzzles.share', { winning, turns: total })
      : t('puzzles.many', { winning: many, turns: total });
  const next = { label: t('puzzles.next'), action: goOn };
  const exercise = runExercise(
    stage,
    {
      next,
      onSolved,
      onMissed,
      moral: h('span', moral, ' ', outlook),
      solution: solution.text,
      giveAway,
    },
    signal,
  );
  const show = () => giveAway(exercise.showSolution);
  const tools = h(
    'div.button-row',
    onceButton(show, { 'data-action': 'solution' }, t('puzzles.reveal')),
  );
  const toAnalysis = () => location.assign(addressOf({ position: board.text, turns: [], at: 0 }));
  const analyse = onceButton(
    () => giveAway(toAnalysis),
    { 'data-action': 'analyse' },
    t('puzzles.analyse'),
  );
  fill(stage.task, heading, task);
  fill(stage.help, tools);
  return { el: stage.el, help: stage.help, aside: stage.aside, tools, analyse };
}
