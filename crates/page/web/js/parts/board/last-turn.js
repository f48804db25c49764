// The trace of the opponent's turn. It fades at the player's first touch, and a button calls it back.

import { button, setAttributes } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { icon } from '../art/art.js';
import { markSteps } from './step-marks.js';

/** @import { Step } from '../../base/types.js' */
/** @import { BoardView } from './board.js' */

/**
 * @param {BoardView} board
 * @param {HTMLElement} tray
 */
export function createLastTurn(board, tray) {
  const label = t('board.lastTurn');
  const el = button(
    {
      class: 'icon-button',
      'data-action': 'last-turn',
      'aria-label': label,
      title: label,
      onclick: () => setFaded(!board.el.hasAttribute('data-faded')),
    },
    icon('trace'),
  );

  /** @param {boolean} isFaded */
  function setFaded(isFaded) {
    setAttributes(board.el, { 'data-faded': isFaded });
    setAttributes(el, { 'aria-pressed': !isFaded });
  }

  for (const touched of [board.el, tray]) {
    for (const type of ['pointerdown', 'keydown', 'click']) {
      touched.addEventListener(type, () => board.el.dataset.editing && setFaded(true));
    }
  }

  return {
    el,
    /** @param {Step[]} steps */
    show(steps) {
      markSteps(board, 'played', steps);
      el.hidden = steps.length === 0;
      setFaded(false);
    },
  };
}
