// Where the player stands with one puzzle, and with the puzzles as a whole.
import { today } from '../../base/days.js';
import { askProgress, noteProgress } from '../../parts/progress/progress.js';

/** @import { PuzzleDeed, PuzzleName } from '../../base/types.js' */
/** @typedef {Awaited<ReturnType<typeof openStanding>>} Standing */

/**
 * @param {PuzzleName} puzzle
 * @param {AbortSignal} signal
 */
export async function openStanding(puzzle, signal) {
  noteProgress('notePuzzle', { puzzle, deed: 'opened', today: today() });
  let known = await askProgress('puzzleProgress', { puzzle, today: today() }, { signal });
  return {
    now: () => known,
    /**
     * Resolves once the deed is stored, or has been refused.
     * @param {PuzzleDeed} deed
     */
    async note(deed) {
      known = (await noteProgress('notePuzzle', { puzzle, deed, today: today() })) ?? known;
    },
  };
}
