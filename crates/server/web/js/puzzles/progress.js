// How far the player has come, under one key. Whatever is missing or damaged reads as the beginning.

/** @typedef {import('../teach-types.js').Puzzle['grade']} Grade */

const KEY = 'feldzug.puzzles.v1';
/** The server numbers puzzles with 32 bits, and the one after the present one is fetched too. */
const LAST_NUMBER = 2 ** 32 - 2;

/** What could not be stored still holds until the page is closed. @type {Record<string, unknown> | null} */
let unsaved = null;

/** @returns {Record<string, unknown>} */
function stored() {
  try {
    const value = unsaved ?? JSON.parse(localStorage.getItem(KEY) ?? '{}');
    return value?.constructor === Object ? value : {};
  } catch {
    return {};
  }
}

/** @param {Record<string, unknown>} changes */
function store(changes) {
  unsaved = { ...stored(), ...changes };
  try {
    localStorage.setItem(KEY, JSON.stringify(unsaved));
    unsaved = null;
  } catch {
    // `unsaved` keeps it.
  }
}

/** @type {(name: string, least: number) => number} */
function whole(name, least) {
  const value = stored()[name];
  return typeof value === 'number' && Number.isInteger(value) && value >= least && value <= LAST_NUMBER ? value : least;
}

/** @type {(grade: Grade) => number} */
export const nextNumber = (grade) => whole(`${grade}.next`, 1);

/** @type {(shelf: Grade | 'daily') => number} */
export const solvedCount = (shelf) => whole(`${shelf}.solved`, 0);

/** @type {(date: string) => boolean} */
export const dailySolved = (date) => stored()['daily.last'] === date;

/** Moves past a puzzle. Each counts once, however many tabs show it. @type {(grade: Grade, number: number, solved: boolean) => void} */
export function passPuzzle(grade, number, solved) {
  if (number < nextNumber(grade)) return;
  store({ [`${grade}.next`]: number + 1, [`${grade}.solved`]: solvedCount(grade) + Number(solved) });
}

/** @param {string} date */
export function solveDaily(date) {
  if (!dailySolved(date)) store({ 'daily.last': date, 'daily.solved': solvedCount('daily') + 1 });
}
