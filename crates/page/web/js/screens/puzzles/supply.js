// Keeps one puzzle ready, so that the next one comes at once.
import { ask } from '../../base/backend.js';

/** @import { Difficulty, Puzzle } from '../../base/types.js' */

/** @type {{key: string, puzzle: Promise<Puzzle | null>, drop: AbortController} | null} */
let ready = null;

/**
 * A failure is told when the puzzle is asked for.
 * @type {(difficulty: Difficulty, number: number) => void}
 */
export function prefetchPuzzle(difficulty, number) {
  const key = `${difficulty} ${number}`;
  if (ready?.key === key) return;
  ready?.drop.abort();
  const drop = new AbortController();
  ready = {
    key,
    drop,
    puzzle: ask(
      'puzzle',
      { named: { numbered: [difficulty, number] } },
      { signal: drop.signal },
    ).catch(() => null),
  };
}

/** @type {(difficulty: Difficulty, number: number, signal: AbortSignal) => Promise<Puzzle>} */
export async function takePuzzle(difficulty, number, signal) {
  const puzzle = ready?.key === `${difficulty} ${number}` ? await ready.puzzle : null;
  return puzzle ?? ask('puzzle', { named: { numbered: [difficulty, number] } }, { signal });
}
