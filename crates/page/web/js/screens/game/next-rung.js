// After a game of the ladder: the rung that fits now, and the same one again.

import { onceButton, settling } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { ownSide } from '../../base/words.js';
import { askPlace, isByHand, rungAt, rungText } from '../../parts/settings/settings.js';
import { playRung } from '../../parts/settings/start.js';
import { showError } from '../../parts/shell/notices.js';

/** @import { Game } from '../../base/types.js' */

/**
 * The rung that this player has played, unless they are off the ladder.
 * @param {Game} game
 */
export const playedRung = (game) => (ownSide(game) && !isByHand() ? game.rung : null);

/** @type {(rung: number, signal: AbortSignal) => HTMLElement} */
export const sameRungButton = (rung, signal) =>
  settling(onceButton(() => playRung(rung, signal), { 'data-action': 'again' }, t('ladder.again')));

/**
 * Gives a function that says what the main button is called and does at the ending.
 * @param {ReturnType<typeof import('../../parts/board/controls.js').createMainButton>} main
 * @param {AbortSignal} signal
 */
export function createNextRung(main, signal) {
  /** @type {number | null} */
  let next = null;
  let isAsked = false;

  function lead() {
    const rung = next;
    if (rung === null) return { label: t('ladder.nextUnknown') };
    const label = t('ladder.next', { rung: rungText(rungAt(rung)) });
    return { label, action: () => playRung(rung, signal) };
  }

  async function find() {
    next = (await askPlace(signal)).rung;
    const { label, action } = lead();
    main.set(label, action);
  }

  /** @param {Game} game */
  return (game) => {
    // A game counts once its end is known to have been watched.
    if (!isAsked && !game.unwatched) {
      isAsked = true;
      find().catch((error) => signal.aborted || showError(error));
    }
    return lead();
  };
}
