// Keys reach the board on screen wherever the focus is, and on any layout of the keyboard.

/** @typedef {(key: string, event: KeyboardEvent) => unknown} Listener `key` is in capitals. */

/** @type {WeakMap<Element, Listener[]>} */
const listeners = new WeakMap();

/**
 * The key in capitals. On a layout without Latin letters, it is the Latin letter in that place.
 * @param {KeyboardEvent} event
 */
const keyOf = ({ key, code }) =>
  /^[ -~]+$/.test(key) || !code.startsWith('Key') ? key.toUpperCase() : code.slice(3);

addEventListener('keydown', (event) => {
  const isTyping =
    event.target instanceof Element &&
    event.target.closest('dialog, select, textarea, input:not([type="checkbox"], [type="radio"])');
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  if (isTyping || isShortcut || !event.key || event.defaultPrevented || event.repeat) return;
  const board = document.querySelector('.board');
  for (const listener of (board && listeners.get(board)) ?? []) listener(keyOf(event), event);
});

/** @type {(board: {el: Element}, listener: Listener) => void} */
export function onKey({ el }, listener) {
  listeners.set(el, [...(listeners.get(el) ?? []), listener]);
}
