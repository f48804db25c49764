// Keeps one puzzle ready, so that the next one comes at once.

import { loadPuzzle } from '../teaching.js';

/** @import { Puzzle } from '../teach-types.js' */

/** @type {{key: string, puzzle: Promise<Puzzle | null>, drop: AbortController} | null} */
let ready = null;

/** A failure is told when the puzzle is asked for. @type {(grade: Puzzle['grade'], number: number) => void} */
export function prefetchPuzzle(grade, number) {
  const key = `${grade} ${number}`;
  if (ready?.key === key) return;
  ready?.drop.abort();
  const drop = new AbortController();
  ready = { key, drop, puzzle: loadPuzzle(number, grade, drop.signal).catch(() => null) };
}

/** @type {(grade: Puzzle['grade'], number: number, signal: AbortSignal) => Promise<Puzzle>} */
export async function takePuzzle(grade, number, signal) {
  const puzzle = ready?.key === `${grade} ${number}` ? await ready.puzzle : null;
  return puzzle ?? loadPuzzle(number, grade, signal);
}
