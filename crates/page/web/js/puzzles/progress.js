// How far the player has come, under one key. Whatever is missing or damaged reads as the beginning.

import { kept } from '../preferences.js';

/** @import { Difficulty } from '../types.js' */

const { read: stored, write: store } = kept('feldzug.puzzles.v1');
/** The backend numbers puzzles with 32 bits, and the one after the present one is fetched too. */
const LAST_NUMBER = 2 ** 32 - 2;

/** @type {(name: string, least: number) => number} */
function whole(name, least) {
  const value = stored()[name];
  return typeof value === 'number' && Number.isInteger(value) && value >= least && value <= LAST_NUMBER ? value : least;
}

/** @type {(difficulty: Difficulty) => number} */
export const nextNumber = (difficulty) => whole(`${difficulty}.next`, 1);

/** @type {(shelf: Difficulty | 'daily') => number} */
export const solvedCount = (shelf) => whole(`${shelf}.solved`, 0);

/** @type {(date: string) => boolean} */
export const dailySolved = (date) => stored()['daily.last'] === date;

/** Moves past a puzzle. Each counts once, however many tabs show it. @type {(difficulty: Difficulty, number: number, solved: boolean) => void} */
export function passPuzzle(difficulty, number, solved) {
  if (number < nextNumber(difficulty)) return;
  store({ [`${difficulty}.next`]: number + 1, [`${difficulty}.solved`]: solvedCount(difficulty) + Number(solved) });
}

/** @param {string} date */
export function solveDaily(date) {
  if (!dailySolved(date)) store({ 'daily.last': date, 'daily.solved': solvedCount('daily') + 1 });
}
