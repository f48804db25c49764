// Hints in a game against the computer. They follow the steps of the turn that is being made.

import { ask } from '../../base/backend.js';
import { againstComputer } from '../../base/words.js';
import { withHelp } from '../../parts/challenge/help.js';
import { createDanger } from '../../parts/hints/danger.js';
import { hintStages } from '../../parts/hints/stages.js';

/** @import { Draft, Game } from '../../base/types.js' */
/** @import { BoardView } from '../../parts/board/board.js' */

/**
 * Null for a game that has no hints.
 * @param {Game} game
 * @param {BoardView} board
 */
export function createHinting(game, board) {
  if (game.seats.length === 0 || !againstComputer(game)) return null;
  /**
   * The steps so far; null while there is no turn to make.
   * @type {string[] | null}
   */
  let made = null;
  /** @param {AbortSignal} signal */
  const supply = (signal) => ask('hint', { id: game.id, steps: made ?? [] }, { signal });
  const hidden = game.board.order === 'hidden';
  // Each draws an enemy turn on the board, so only one is open at a time.
  const stages = hintStages(board, supply, (_, give) =>
    withHelp(game.challenge, () => {
      danger.close();
      give();
    }),
  );
  const danger = createDanger(
    board,
    (signal) => ask('danger', { id: game.id, steps: made ?? [] }, { signal }),
    {
      isFree: Object.values(game.players).some(({ level }) => level === 'novice'),
      allow: (open) =>
        withHelp(game.challenge, () => {
          stages.reset();
          open();
        }),
    },
  );
  stages.setEnabled(false);

  return {
    buttons: [stages.button, danger.button],
    texts: [stages.text, danger.text],
    /** @param {Draft} [draft] None while there is no turn to make. */
    follow(draft) {
      const before = made;
      made = draft?.steps.map((step) => step.text) ?? null;
      if (!before || !made) {
        stages.setEnabled(Boolean(draft));
        danger.offer(Boolean(draft?.opponentToPlay) && !hidden);
      } else if (before.join() !== made.join()) {
        stages.refresh();
        danger.refresh();
      }
    },
  };
}
