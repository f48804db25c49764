// A puzzle that has come in a link. A daily one leads to its day, so that it counts.
import { ask } from '../backend.js';
import { hasCome } from '../days.js';
import { fill, h } from '../dom.js';
import { t } from '../i18n.js';
import { shareButton } from '../share/button.js';
import { puzzleSubject } from '../share/subjects.js';
import { puzzleStage } from './stage.js';

/**
 * @type {(
 *   root: HTMLElement,
 *   linked: import('../types.js').Linked,
 *   signal: AbortSignal,
 * ) => Promise<void>}
 */
export async function showLinkedPuzzle(root, { board, puzzle: date }, signal) {
  const isDaily =
    date &&
    hasCome(date) &&
    (await ask('puzzle', { named: { daily: date } }, { signal })).board.text === board.text;
  if (isDaily) return location.replace(`#/puzzles/daily/${date}`);
  const puzzle = await ask('puzzle', { position: board.text }, { signal });
  const heading = h('h1', t('puzzles.linked', { grade: t(`puzzles.${puzzle.grade}`) }));
  const stage = puzzleStage(puzzle, { heading, goOn: () => location.assign('#/puzzles') }, signal);
  stage.tools.append(shareButton(() => [puzzleSubject(board)]));
  fill(stage.aside, stage.analyse);
  fill(root, stage.el);
}
