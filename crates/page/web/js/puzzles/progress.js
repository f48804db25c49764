// How far the player has come, under one key. Whatever is missing or damaged reads as the beginning.

import { kept } from '../preferences.js';
import { daysAfter, today } from './days.js';

/** @import { Difficulty } from '../types.js' */

const { read: stored, write: store } = kept('feldzug.puzzles.v1');
/** The backend numbers puzzles with 32 bits, and the one after the present one is fetched too. */
export const LAST_NUMBER = 2 ** 32 - 2;

/** @type {(name: string, least: number) => number} */
function whole(name, least) {
  const value = stored()[name];
  return typeof value === 'number' && Number.isInteger(value) && value >= least && value <= LAST_NUMBER ? value : least;
}

/** @type {(difficulty: Difficulty) => number} */
export const nextNumber = (difficulty) => whole(`${difficulty}.next`, 1);

/** @type {(shelf: Difficulty | 'daily') => number} */
export const solvedCount = (shelf) => whole(`${shelf}.solved`, 0);

/**
 * What became of a puzzle, which is named by its date or number. `late` is a daily one that was solved after its day.
 * The first release kept only the last daily one and the next number; a number below that without a mark is `done`.
 * @type {(shelf: Difficulty | 'daily', name: string | number) => unknown}
 */
function markOf(shelf, name) {
  const all = stored();
  if (shelf === 'daily') return all['daily.last'] === name ? 'solved' : all[`daily.${name}`];
  return all[`${shelf}.${name}`] ?? (Number(name) < nextNumber(shelf) ? 'done' : undefined);
}

/** @type {(shelf: Difficulty | 'daily', name: string | number) => boolean} */
export const isSolved = (shelf, name) => markOf(shelf, name) === 'solved' || markOf(shelf, name) === 'late';

/**
 * A puzzle counts once, however many tabs show it, and never after its solution was shown. One that was passed stays open.
 * @type {(shelf: Difficulty | 'daily', name: string | number, mark: 'solved' | 'shown' | 'passed') => void}
 */
export function notePuzzle(shelf, name, mark) {
  const isOpen = (markOf(shelf, name) ?? 'passed') === 'passed';
  if (shelf !== 'daily' && name === nextNumber(shelf)) store({ [`${shelf}.next`]: name + 1 });
  if (!isOpen) return;
  const isLate = mark === 'solved' && shelf === 'daily' && name !== today();
  store({
    [`${shelf}.${name}`]: isLate ? 'late' : mark,
    [`${shelf}.solved`]: solvedCount(shelf) + Number(mark === 'solved'),
  });
}

/** The days in a row, up to today or yesterday, whose puzzle was solved on that day. */
export function streak() {
  const last = markOf('daily', today()) === 'solved' ? today() : daysAfter(today(), -1);
  let days = 0;
  while (markOf('daily', daysAfter(last, -days)) === 'solved') days += 1;
  return days;
}
