// The position as text, to copy or to paste over.

import { ask, Refused } from '../../base/backend.js';
import { button, fill, h, setAttributes } from '../../base/dom.js';
import { hasText, t } from '../../base/i18n.js';
import { goTo } from '../../base/navigation.js';
import { errorText } from '../../base/words.js';
import { followText } from '../links/follow.js';
import { addressOf } from './address.js';

/** @import { Board } from '../../base/types.js' */

/** @typedef {{text: string, error: unknown, turn?: number}} Fault `turn` counts from 1. */

/** How many characters are quoted on either side of a fault. */
const CONTEXT = 14;

/** @type {(error: unknown) => number | undefined} */
const columnOf = (error) =>
  error instanceof Refused && error.refusal.error === 'bad_position'
    ? error.refusal.column
    : undefined;

/**
 * What is wrong with a position, without the place.
 * @param {unknown} error
 */
export function faultText(error) {
  if (error instanceof Refused && error.refusal.error === 'bad_position') {
    const key = `fault.${error.refusal.cause}`;
    if (hasText(key)) return t(key);
  }
  return errorText(error);
}

/** @type {(characters: string[], index: number) => HTMLElement} */
const quote = (characters, index) =>
  h(
    'code',
    characters.slice(Math.max(0, index - CONTEXT), index),
    h('mark', characters[index] ?? ' '),
    characters.slice(index + 1, index + 1 + CONTEXT),
  );

/** @param {Board} board */
const inAnalysis = (board) => addressOf({ position: board.text, turns: [], at: 0 });

/** @param {Board} board */
export const openPosition = (board) => goTo(inAnalysis(board));

/**
 * @param {HTMLElement} tools The buttons below the field.
 * @param {AbortSignal} signal
 * @param {typeof inAnalysis} addressFor Where a position leads.
 */
export function createPositionForm(tools, signal, addressFor = inAnalysis) {
  const input = h('input.field-input', {
    id: 'position',
    spellcheck: 'false',
    autocapitalize: 'off',
    autocomplete: 'off',
    'aria-describedby': 'position-fault',
  });
  const message = h('p.fault', { id: 'position-fault', role: 'alert' });

  /** @param {Fault} fault */
  function showFault({ text, error, turn }) {
    const column = columnOf(error);
    if (!column) {
      return fill(
        message,
        turn ? t('analysis.badTurn', { turn, fault: errorText(error) }) : errorText(error),
      );
    }
    const characters = [...text];
    input.value = text;
    setAttributes(input, { 'aria-invalid': true });
    fill(
      message,
      t('fault.at', { column, fault: faultText(error) }),
      quote(characters, column - 1),
    );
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
    ask('replay', { position: text, turns: [] }, { signal }).then(
      ({ board }) => goTo(addressFor(board)),
      async (error) => {
        // What is no position may still be a link or a game.
        const isOpened = await followText(text, signal).catch(() => false);
        if (!isOpened && !signal.aborted) showFault({ text, error });
      },
    );
  }

  return {
    el: h(
      'form.card.panel',
      { onsubmit },
      h('h2', h('label', { for: 'position' }, t('analysis.position'))),
      h(
        'div.field-row',
        input,
        button({ type: 'submit', 'data-action': 'load' }, t('analysis.load')),
      ),
      message,
      tools,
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
