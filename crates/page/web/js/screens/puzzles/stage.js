// One puzzle on the board, with its hints and its solution.

import { ask } from '../../base/backend.js';
import { fill, h, onceButton } from '../../base/dom.js';
import { language, t } from '../../base/i18n.js';
import { stepsText } from '../../base/words.js';
import { runExercise } from '../../parts/exercise/exercise.js';
import { createStage } from '../../parts/exercise/stage.js';
import { hintStages } from '../../parts/hints/stages.js';
import { askFirst } from '../../parts/shell/dialog.js';
import { addressOf } from '../../parts/study/address.js';

/** @import { EditorState } from '../../parts/editor/drafting.js' */

/**
 * @param {import('../../parts/board/board.js').BoardView} board
 * @param {import('../../base/types.js').Puzzle} puzzle
 * @param {(give: () => void) => void} giveAway Asked before a hint that gives the solution away.
 */
function puzzleHints(board, { board: position, solution }, giveAway) {
  /** @type {EditorState['draft'] | null} */
  let draft = null;
  /** @param {AbortSignal} signal */
  const supply = (signal) =>
    ask(
      'puzzleHint',
      { position: position.text, solution: solution.text, steps: draft?.steps ?? [] },
      { signal },
    );
  /**
   * The row is free, and so is the first of several steps. A step that follows others would lead
   * through the whole solution.
   * @param {'row' | 'step' | 'turn'} what
   */
  const isFree = (what) =>
    what === 'row' || (what === 'step' && !draft?.steps.length && solution.steps.length > 1);
  const hints = hintStages(board, supply, (what, give) => (isFree(what) ? give() : giveAway(give)));

  /** @param {EditorState | null} state */
  function follow(state) {
    const before = draft;
    draft = state?.draft ?? null;
    if (!before || !draft) hints.setEnabled(Boolean(draft));
    else if (draft !== before) hints.refresh();
  }
  return { ...hints, follow };
}

/**
 * The caller adds to `help`, and fills `aside`.
 * @param {import('../../base/types.js').Puzzle} puzzle
 * @param {{
 *   heading: HTMLElement;
 *   goOn: () => void;
 *   onSolved?: () => void;
 *   onShown?: () => void;
 *   counts?: () => boolean;
 *   outlook?: HTMLElement;
 * }} place `counts` says whether solving it still would, and `outlook` what comes after it.
 * @param {AbortSignal} signal
 */
export function puzzleStage(
  puzzle,
  { heading, goOn, onSolved, onShown = () => {}, counts = () => false, outlook },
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
  const hints = puzzleHints(stage.board, puzzle, giveAway);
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
    { next, onSolved, moral: h('span', moral, ' ', outlook), onEditing: hints.follow },
    signal,
  );
  const show = () => giveAway(() => exercise.show(solution.text));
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
  stage.main.el.before(hints.button);
  stage.frame.say.append(hints.text);
  stage.frame.remarks.prepend(
    h('p.solution', t('hint.turn', { steps: stepsText(solution.steps) })),
  );
  fill(stage.help, tools);
  return { el: stage.el, help: stage.help, aside: stage.aside, tools, analyse };
}
