// The position as text, to copy or to paste over.

import { backend, Refused } from '../backend.js';
import { button, fill, h, setAttributes } from '../dom.js';
import { hasText, t } from '../i18n.js';
import { errorText } from '../words.js';
import { addressOf } from './address.js';

/** @typedef {{text: string, error: unknown}} Fault */

/** How many characters are quoted on either side of a fault. */
const CONTEXT = 14;

/** @type {(error: unknown) => number | undefined} */
const columnOf = (error) =>
  error instanceof Refused && error.refusal.error === 'bad_position' ? error.refusal.column : undefined;

/** What is wrong with a position, without the place. @param {unknown} error */
export function faultText(error) {
  const key = `fault.${error instanceof Refused && error.refusal.error === 'bad_position' && error.refusal.cause}`;
  return hasText(key) ? t(key) : errorText(error);
}

/** @type {(characters: string[], index: number) => HTMLElement} */
const quote = (characters, index) =>
  h(
    'code',
    {},
    characters.slice(Math.max(0, index - CONTEXT), index),
    h('mark', {}, characters[index] ?? ' '),
    characters.slice(index + 1, index + 1 + CONTEXT),
  );

/** @param {import('../types.js').Board} board */
export function openPosition(board) {
  const address = addressOf({ position: board.text, turns: [], at: 0 });
  if (location.hash === address) dispatchEvent(new HashChangeEvent('hashchange'));
  else location.hash = address;
}

/**
 * @param {HTMLElement} setUp The button that opens the set-up.
 * @param {AbortSignal} signal
 */
export function createPositionForm(setUp, signal) {
  const input = h('input', {
    class: 'field-input',
    id: 'position',
    spellcheck: 'false',
    autocapitalize: 'off',
    autocomplete: 'off',
    'aria-describedby': 'position-fault',
  });
  const message = h('p', { class: 'fault', id: 'position-fault', role: 'alert' });

  /** @param {Fault} fault */
  function showFault({ text, error }) {
    const column = columnOf(error);
    if (!column) return fill(message, errorText(error));
    const characters = [...text];
    input.value = text;
    setAttributes(input, { 'aria-invalid': true });
    fill(message, t('fault.at', { column, fault: faultText(error) }), quote(characters, column - 1));
    input.focus();
    input.setSelectionRange(
      characters.slice(0, column - 1).join('').length,
      characters.slice(0, column).join('').length,
    );
    message.scrollIntoView({ block: 'nearest' });
  }

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    const text = input.value.trim();
    backend.replay(text, [], signal).then(
      ({ board }) => openPosition(board),
      (error) => signal.aborted || showFault({ text, error }),
    );
  }

  return {
    el: h(
      'form',
      { class: 'card panel', onsubmit },
      h('h2', {}, h('label', { for: 'position' }, t('analysis.position'))),
      h('div', { class: 'field-row' }, input, button({ type: 'submit', 'data-action': 'load' }, t('analysis.load'))),
      message,
      setUp,
    ),
    showFault,
    /** @param {string} text */
    show(text) {
      input.value = text;
      setAttributes(input, { 'aria-invalid': null });
      fill(message);
    },
  };
}
