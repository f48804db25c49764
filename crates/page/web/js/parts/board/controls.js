// The prompt and the main button, which lead through whatever happens on a board.

import { h, onceButton, setAttributes, settling } from '../../base/dom.js';
import { onKey } from './keys.js';

/** @import { BoardView } from './board.js' */

/** The one line that says what to do next. */
export function createPrompt() {
  const el = h('p.prompt', { role: 'status' });
  /**
   * @param {string} text
   * @param {{refused?: boolean, silent?: boolean, busy?: boolean, unseen?: boolean}} options
   */
  const say = (text, { refused = false, silent = false, busy = false, unseen = false } = {}) => {
    setAttributes(el, {
      class: unseen ? 'unseen' : 'prompt',
      'data-refused': refused,
      'data-busy': busy,
      'aria-live': silent ? 'off' : 'polite',
    });
    if (el.textContent !== text) el.textContent = text;
  };
  return { el, say };
}

/** One button leads through the whole game, so that it keeps the focus. */
export function createMainButton() {
  /** @type {(() => unknown) | undefined} */
  let current;
  let isSkip = false;
  const el = onceButton(() => current?.(), { 'data-action': 'main' });
  /**
   * @type {(
   *   label: string,
   *   action?: () => unknown,
   *   options?: {quiet?: boolean; blocked?: boolean},
   * ) => void}
   */
  const set = (label, action, { quiet = false, blocked = !action } = {}) => {
    // A playback can end by itself just as the finger comes to skip it.
    if (isSkip && !quiet && !blocked) settling(el);
    current = action;
    isSkip = quiet;
    el.textContent = label;
    setAttributes(el, {
      class: quiet ? 'button main' : 'button main primary',
      'aria-disabled': blocked,
    });
  };
  return { el, set };
}

/**
 * Makes the key E focus the main button.
 * @type {(board: BoardView, main: HTMLElement) => void}
 */
export function endKey(board, main) {
  onKey(board, (key) => {
    if (key === 'E') main.focus();
  });
}

/**
 * Makes the key E focus the main button, and the arrow keys focus the board.
 * @type {(board: BoardView, main: HTMLElement) => void}
 */
export function linkByKeys(board, main) {
  endKey(board, main);
  onKey(board, (key, event) => {
    const { target } = event;
    if (!key.startsWith('ARROW') || !(target instanceof Element)) return;
    if (!target.matches('main, body, .game :is(button, summary)')) return;
    event.preventDefault();
    board.focus();
  });
}
