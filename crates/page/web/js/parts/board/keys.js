// Keys reach the board on screen wherever the focus is, and on any layout of the keyboard.

/** @typedef {(key: string, event: KeyboardEvent) => unknown} Listener `key` is in capitals. */

/** @type {WeakMap<Element, Listener[]>} */
const listeners = new WeakMap();

/**
 * A layout without Latin letters is read by where its keys lie.
 * @param {KeyboardEvent} event
 */
const keyOf = ({ key, code }) =>
  /^[ -~]+$/.test(key) || !code.startsWith('Key') ? key.toUpperCase() : code.slice(3);

addEventListener('keydown', (event) => {
  const isTyping =
    event.target instanceof Element &&
    event.target.closest('dialog, select, textarea, input:not([type="checkbox"], [type="radio"])');
  if (
    isTyping ||
    !event.key ||
    event.defaultPrevented ||
    event.ctrlKey ||
    event.metaKey ||
    event.altKey ||
    event.repeat
  )
    return;
  const board = document.querySelector('.board');
  for (const listener of (board && listeners.get(board)) ?? []) listener(keyOf(event), event);
});

/** @type {(board: {el: Element}, listener: Listener) => void} */
export const onKey = ({ el }, listener) =>
  void listeners.set(el, [...(listeners.get(el) ?? []), listener]);
