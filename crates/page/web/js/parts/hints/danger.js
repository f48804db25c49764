// "What could they do?": the opponent's best answer to the steps made so far.

import { fill, h, latestOnly, onceButton, setAttributes } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { errorText, gainsText, stepsText } from '../../base/words.js';
import { markAdvice } from '../board/step-marks.js';

/** @import { Danger } from '../../base/types.js' */
/** @import { BoardView } from '../board/board.js' */

/**
 * @param {BoardView} board
 * @param {(signal: AbortSignal) => Promise<Danger>} supply
 * @param {{isFree: boolean, allow: (open: () => void) => void}} options
 *   `allow` is asked before it opens.
 */
export function createDanger(board, supply, { isFree, allow }) {
  let isOpen = false;
  const nextSignal = latestOnly();
  const button = onceButton(
    () => (isOpen ? show(false) : allow(() => show(true))),
    {
      class: 'button danger-button',
      'data-action': 'danger',
      title: t('danger.question'),
      hidden: true,
    },
    t('danger.ask'),
    h('small', t(isFree ? 'danger.free' : 'danger.counts')),
  );
  const text = h('p.advice.danger', { role: 'status' });

  /** @param {boolean} open */
  async function show(open) {
    const signal = nextSignal();
    isOpen = open;
    setAttributes(button, { 'aria-expanded': open });
    markAdvice(board, 'danger', []);
    fill(text, open && t('hint.thinking'));
    if (!open) return;
    try {
      const danger = await supply(signal);
      if (signal.aborted) return;
      markAdvice(board, 'danger', danger.steps);
      fill(
        text,
        t(danger.foreseen ? 'danger.foreseen' : 'danger.answer', {
          steps: stepsText(danger.steps),
          gains: gainsText(danger.campaign, board.names),
        }),
      );
    } catch (error) {
      if (!signal.aborted) fill(text, errorText(error));
    }
  }

  return {
    button,
    text,
    /** Asks anew if it is open. */
    refresh: () => show(isOpen),
    close: () => show(false),
    /**
     * Also closes it.
     * @param {boolean} offered
     */
    offer(offered) {
      button.hidden = !offered;
      show(false);
    },
  };
}
