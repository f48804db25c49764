import { backend } from '../backend.js';
import { fill, h } from '../dom.js';
import { hintStages } from '../hints/stages.js';
import { t } from '../i18n.js';

/** @import { EditorState } from '../editor/drafting.js' */

/**
 * Hints that lead along a puzzle's solution, from the steps made so far.
 * @param {import('../board/board.js').BoardView} board
 * @param {import('../types.js').Puzzle} puzzle
 */
export function puzzleHints(board, { board: position, solution, row, reason }) {
  /** @type {EditorState['draft'] | null} */
  let draft = null;
  const detour = h('p', { class: 'detour note', role: 'status' });

  /** @param {AbortSignal} signal */
  async function advise(signal) {
    const made = draft?.steps ?? [];
    fill(detour);
    if (made.every((step, index) => step.text === solution.steps[index]?.text))
      return { row, reason, steps: solution.steps.slice(made.length) };
    const winsToo = draft?.turn && (await backend.attempt(position.text, draft.turn, signal)).solved;
    // Other steps may lead to a win too, so the hint does not call them bad.
    fill(detour, !winsToo && t('puzzles.detour'));
    return { row, reason, steps: winsToo ? [] : solution.steps };
  }

  const hints = hintStages(board, advise);

  /** @param {EditorState | null} state */
  function follow(state) {
    const before = draft;
    draft = state?.draft ?? null;
    if (!before || !draft) hints.setEnabled(Boolean(draft));
    else if (draft !== before) hints.refresh();
  }

  return { button: hints.button, text: [hints.text, detour], follow };
}
