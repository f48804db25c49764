// Where things are on the board.

/** @import { PlayedTurn, Side, StepParts, Units } from './types.js' */

/** Each side's columns, from the middle outwards. */
export const COLUMNS = { left: [...'edcb'], right: [...'fghi'] };
export const BASE_COLUMN = { left: 'a', right: 'j' };

/** @type {(side: Side) => Side} */
export const otherSide = (side) => (side === 'left' ? 'right' : 'left');
/** @type {(cell: string) => Side} */
export const sideOf = (cell) => (cell < 'f' ? 'left' : 'right');
/** @type {(cell: string) => number} */
export const rowOf = (cell) => Number(cell.slice(1));
/** @type {(cell: string) => 'front' | 'reserve'} */
export const zoneOf = (cell) => (/^[d-g]/.test(cell) ? 'front' : 'reserve');
/** @type {(step: StepParts) => string} */
export const targetOf = (step) => (step.kind === 'move' ? step.to : step.cell);
/** @type {(count: number) => number[]} */
export const oneTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

/**
 * The board as it looks after a step that the backend has called legal.
 * @param {Units} units
 * @param {StepParts} step
 * @returns {Units}
 */
export function afterStep(units, step) {
  if (step.kind !== 'move') return { ...units, [step.cell]: step.element };
  const { [step.from]: moved, ...rest } = units;
  return moved ? { ...rest, [step.to]: moved } : rest;
}

/** @type {(units: Units, turns: PlayedTurn[]) => Units} */
export const afterTurns = (units, turns) =>
  turns.flatMap((turn) => turn.steps).reduce(afterStep, units);

/** @type {(cell: string) => boolean} */
export const isBase = (cell) => Object.values(BASE_COLUMN).includes(cell.charAt(0));
