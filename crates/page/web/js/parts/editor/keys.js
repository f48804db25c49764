import { ELEMENTS } from '../../base/catalogue.js';
import { cellAt } from '../board/grid.js';
import { placing } from './drafting.js';

/** @import { BoardView } from '../board/board.js' */
/** @import { Drafting } from './drafting.js' */

/**
 * The editor's shortcuts. The letters suit both languages. Away from the board, an element is
 * picked, and the focus goes there.
 * @param {string} key
 * @param {KeyboardEvent} event
 * @param {{
 *   drafting: Drafting;
 *   board: BoardView;
 * }} editor
 */
export function handleKey(key, event, { drafting, board }) {
  const cell = cellAt(event.target);
  const element = ELEMENTS.find((letter) => letter === key);
  if (element && cell) drafting.attempt(placing(element, cell));
  else if (element) drafting.pickElement(element).then(() => board.focus());
  else if (key === 'C' || key === 'U') drafting.convert(cell ?? undefined);
  else if (key === 'BACKSPACE') drafting.undo();
  else if (key === 'ESCAPE') drafting.select(null);
  else return;
  event.preventDefault();
}
