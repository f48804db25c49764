import { oneTo, targetOf } from '../../base/cells.js';
import { t } from '../../base/i18n.js';
import { stepText } from '../../base/words.js';

/** @import { Step } from '../../base/types.js' */
/** @import { BoardView } from './board.js' */

const SIGNS = { place: '+', move: '', convert: '↻' };

/**
 * Leaves the trace of some steps on the board.
 * @param {BoardView} board
 * @param {string} layer
 * @param {Step[]} steps
 */
export function markSteps(board, layer, steps) {
  const marks = steps.flatMap((step) => {
    const cell = targetOf(step);
    const trace = { cell, kind: 'trace', label: stepText(step) };
    return step.kind === 'move'
      ? [trace]
      : [trace, { cell, kind: step.kind, text: SIGNS[step.kind] }];
  });
  board.setMarks(layer, marks);
  board.setArrows(
    layer,
    steps.filter((step) => step.kind === 'move'),
  );
}

/**
 * Draws steps that are not made yet, numbered, with a pale unit where one would be placed or
 * converted.
 * @param {BoardView} board
 * @param {string} layer
 * @param {Step[]} steps
 */
export function markAdvice(board, layer, steps) {
  const marks = steps.flatMap((step, index) => {
    const cell = targetOf(step);
    const numbers = steps.flatMap((other, place) => (targetOf(other) === cell ? [place + 1] : []));
    const label = t('board.advice', { step: stepText(step) });
    return [
      { cell, kind: 'advice', label, element: step.kind === 'place' ? step.element : undefined },
      ...(step.kind === 'convert' ? [{ cell, kind: 'becomes', element: step.element }] : []),
      ...(numbers[0] === index + 1 ? [{ cell, kind: 'order', text: numbers.join(' ') }] : []),
    ];
  });
  board.setMarks(layer, marks);
  board.setArrows(
    layer,
    steps.filter((step) => step.kind === 'move'),
  );
}

/**
 * Frames the row that matters; null clears it.
 * @type {(board: BoardView, row: number | null) => void}
 */
export function markRow(board, row) {
  for (const each of oneTo(board.rows)) {
    board.lane(each)?.toggleAttribute('data-matters', each === row);
  }
}
