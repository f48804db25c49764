// Hints in a game against the computer. They follow the steps of the turn that is being made.

import { backend } from '../backend.js';
import { hintStages } from '../hints/stages.js';
import { againstComputer } from '../words.js';

/**
 * Null for a game that has no hints.
 * @param {import('../types.js').Game} game
 * @param {import('../board/board.js').BoardView} board
 */
export function createHinting(game, board) {
  if (game.seats.length === 0 || !againstComputer(game)) return null;
  /** The steps so far; null while there is no turn to make. @type {string[] | null} */
  let made = null;
  const stages = hintStages(board, (signal) => backend.hint(game.id, made ?? [], signal));
  stages.setEnabled(false);

  return {
    button: stages.button,
    text: stages.text,
    /** @param {import('../types.js').Step[]} steps */
    follow(steps) {
      const before = made;
      made = steps.map((step) => step.text);
      if (!before) stages.setEnabled(true);
      else if (before.join() !== made.join()) stages.refresh();
    },
    stop() {
      made = null;
      stages.setEnabled(false);
    },
  };
}
