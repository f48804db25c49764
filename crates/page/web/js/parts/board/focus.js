import { COLUMNS, rowOf, sideOf } from '../../base/cells.js';
import { cellAt } from './grid.js';

/** @import { Side } from '../../base/types.js' */

/** @type {Record<string, [columns: number, rows: number]>} */
const ARROW_KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Makes the board one tab stop, within which the arrow keys move.
 * @param {HTMLElement} board
 * @param {Map<string, HTMLElement>} cells
 */
export function roveFocus(board, cells) {
  let current = 'e1';

  /** @param {string} name */
  function makeStop(name) {
    cells.get(current)?.setAttribute('tabindex', '-1');
    cells.get(name)?.setAttribute('tabindex', '0');
    current = name;
  }

  board.addEventListener('focusin', (event) => makeStop(cellAt(event.target) ?? current));
  board.addEventListener('keydown', (event) => {
    const way = ARROW_KEYS[event.key];
    if (!way || event.altKey || event.metaKey) return;
    event.preventDefault();
    const column = String.fromCharCode(current.charCodeAt(0) + way[0]);
    const row = rowOf(current) + way[1];
    cells.get(column + row)?.focus();
  });
  makeStop(current);
  return {
    /** Focuses a cell; by default, the one that had the focus last. */
    focus: (name = current) => cells.get(name)?.focus(),
    /**
     * Has the keyboard enter the board in this side's half.
     * @param {Side} side
     */
    enterAt(side) {
      if (sideOf(current) !== side && !board.contains(document.activeElement)) {
        makeStop(`${COLUMNS[side][0]}1`);
      }
    },
  };
}
