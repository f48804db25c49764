// Keeps the marks of the puzzles. What they mean, and how they change, is for `play` to say.

import { ask } from '../../base/backend.js';
import { today } from '../../base/days.js';
import { kept } from '../../base/preferences.js';

/** @import { PuzzleName } from '../../base/types.js' */
/** @typedef {Awaited<ReturnType<typeof openProgress>>} Standing */

const marks = kept('feldzug.puzzles.v1');
const stateOfMarks = () => JSON.stringify([marks.read(), today()]);

/** @param {PuzzleName | null} puzzle */
export async function openProgress(puzzle) {
  const read = async () => ({
    state: stateOfMarks(),
    ...(await ask('progress', { marks: marks.read(), today: today(), puzzle }, { patient: true })),
  });
  let known = await read();
  return {
    now: () => known,
    /**
     * The mark is written at once, unless another tab or midnight has come between.
     * @param {keyof import('../../base/types.js').Progress['notes']} mark
     */
    async note(mark) {
      while (known.state !== stateOfMarks()) known = await read();
      marks.write(known.notes[mark]);
      known = await read();
    },
  };
}
