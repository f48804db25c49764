import { backend } from '../backend.js';
import { fill, h } from '../dom.js';
import { hintStages } from '../hints/stages.js';
import { t } from '../i18n.js';

/** @import { EditorState } from '../editor/drafting.js' */

/**
 * Hints that lead along a puzzle's solution, from the steps made so far.
 * @param {import('../board/board.js').BoardView} board
 * @param {import('../types.js').Puzzle} puzzle
 * @param {() => void} onShown Told when the whole turn is given away.
 */
export function puzzleHints(board, { board: position, solution, reply, threat, reason }, onShown) {
  /** @type {EditorState['draft'] | null} */
  let draft = null;
  const detour = h('p', { class: 'detour note', role: 'status' });

  /** @param {AbortSignal} signal */
  async function advise(signal) {
    const made = draft?.steps ?? [];
    fill(detour);
    if (made.every((step, index) => step.text === solution.steps[index]?.text))
      return { reply, threat, reason, steps: solution.steps.slice(made.length) };
    const winsToo = draft?.turn && (await backend.attempt(position.text, draft.turn, signal)).solved;
    // Other steps may lead to a win too. The hint does not call them bad, nor give them the solution's figures.
    fill(detour, !winsToo && t('puzzles.detour'));
    return winsToo
      ? { reply: [], threat: [], reason: { ...reason, with: null }, steps: [] }
      : { reply, threat, reason, steps: solution.steps };
  }

  const hints = hintStages(board, { side: solution.side, hidden: false }, advise, (isWhole) => isWhole && onShown());

  /** @param {EditorState | null} state */
  function follow(state) {
    const before = draft;
    draft = state?.draft ?? null;
    if (!before || !draft) hints.setEnabled(Boolean(draft));
    else if (draft !== before) hints.refresh();
  }

  return { button: hints.button, text: [hints.text, detour], follow };
}
