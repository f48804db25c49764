// The hint outside a game: in a lesson, a puzzle or an exercise.

import { ask } from '../../base/backend.js';
import { createHint } from './hint.js';

/**
 * The problem and the answer to one's own steps are free, and so is the first of several steps. A
 * step that follows others would lead through the whole solution.
 * @param {import('./hint.js').Surface} surface
 * @param {object} task
 * @param {import('../../base/types.js').Board} task.position
 * @param {string} [task.solution] The turn to lead to. Without one, the engine finds a good turn.
 * @param {string | null} [task.against] The ratings of the classic opponent, if that answers.
 * @param {(give: () => void) => void} [task.giveAway] Asked before the solution is given away.
 */
export function createLooseHint(surface, { position, solution, against = null, giveAway }) {
  let hasStepped = false;
  const turn = { position: position.text, against };
  const hint = createHint(surface, {
    isOpenOrder: position.order !== 'hidden',
    hint: (steps, signal) =>
      solution
        ? ask('puzzleHint', { position: position.text, solution, steps }, { signal })
        : ask('looseHint', { ...turn, steps }, { signal }),
    danger: (steps, signal) => ask('looseDanger', { ...turn, steps }, { signal }),
    allow(stage, give) {
      const isFree = stage === 'step' ? !hasStepped : stage !== 'turn';
      if (isFree || !giveAway) give();
      else giveAway(give);
    },
  });
  /** @param {import('../editor/drafting.js').EditorState | null} state */
  function follow(state) {
    hasStepped = Boolean(state?.steps.length);
    hint.follow(state);
  }
  return { button: hint.button, follow };
}
