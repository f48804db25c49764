// A puzzle that has come in a link. A daily one leads to its day, so that it counts.
import { ask } from '../../base/backend.js';
import { hasCome } from '../../base/days.js';
import { fill, h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { puzzleSubject } from '../../parts/links/subjects.js';
import { shareButton } from '../../parts/share/button.js';
import { puzzleStage } from './stage.js';

/**
 * @type {(
 *   root: HTMLElement,
 *   linked: import('../../base/types.js').Linked,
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
