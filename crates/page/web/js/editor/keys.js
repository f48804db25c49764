import { cellAt } from '../board/grid.js';
import { ELEMENTS } from '../catalogue.js';
import { placing } from './drafting.js';

/**
 * The editor's shortcuts, while the focus is on the board or the tray. The letters suit both languages.
 * @param {KeyboardEvent} event
 * @param {import('./drafting.js').Drafting} drafting
 */
export function handleKey(event, drafting) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  const key = event.key.toUpperCase();
  const cell = cellAt(event.target);
  const element = ELEMENTS.find((letter) => letter === key);
  if (element && cell) drafting.attempt(placing(element, cell));
  else if (element) drafting.pickElement(element);
  else if (key === 'C' || key === 'U') drafting.convert(cell ?? undefined);
  else if (key === 'BACKSPACE') drafting.undo();
  else if (key === 'ESCAPE') drafting.select(null);
  else return;
  event.preventDefault();
}
