import { targetOf } from '../cells.js';
import { stepText } from '../words.js';

/** @import { Step } from '../types.js' */

const SIGNS = { place: '+', move: '', convert: '↻' };

/**
 * Leaves the trace of some steps on the board.
 * @param {import('./board.js').BoardView} board
 * @param {string} layer
 * @param {Step[]} steps
 */
export function markSteps(board, layer, steps) {
  const marks = steps.flatMap((step) => {
    const cell = targetOf(step);
    const trace = { cell, kind: 'trace', label: stepText(step) };
    return step.kind === 'move' ? [trace] : [trace, { cell, kind: step.kind, text: SIGNS[step.kind] }];
  });
  board.setMarks(layer, marks);
  board.setArrows(
    layer,
    steps.filter((step) => step.kind === 'move'),
  );
}
