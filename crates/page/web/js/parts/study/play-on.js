// Starts a game against the computer from the position on the board.

import { LEVELS } from '../../base/catalogue.js';
import { h, onceButton } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { preference } from '../../base/preferences.js';
import { startGame } from '../settings/start.js';
import { selectField } from '../shell/fields.js';

/** @import { Board, Game, Side } from '../../base/types.js' */

/**
 * @param {AbortSignal} signal
 * @param {(start: () => void) => void} allow Asked before the game starts.
 */
export function createPlayOn(signal, allow = (start) => start()) {
  /** @type {Board | undefined} */
  let position;
  let opponent = LEVELS.find((level) => level === preference('opponent')) ?? 'classic';
  /** @type {'next' | Side} */
  let seat = 'next';

  function start() {
    if (!position?.toPlay) return;
    const settings = {
      opponent,
      side: seat === 'next' ? position.toPlay : seat,
      position: position.text,
    };
    allow(() => startGame(settings, signal));
  }

  const fields = [
    selectField(t('settings.opponent'), {
      values: LEVELS,
      value: opponent,
      name: (level) => t(`level.${level}`),
      onChange: (level) => {
        opponent = level;
      },
    }),
    selectField(t('analysis.seat'), {
      values: /** @type {const} */ (['next', 'left', 'right']),
      value: seat,
      name: (side) => (side === 'next' ? t('analysis.sideToPlay') : t(`side.${side}`)),
      onChange: (side) => {
        seat = side;
      },
    }),
  ];
  const el = h(
    'section.card.panel',
    h('h2', t('analysis.playOn')),
    h('div.field-pairs', fields),
    onceButton(start, { 'data-action': 'play-on' }, t('analysis.start')),
  );

  return {
    el,
    /** @param {Board} next */
    show(next) {
      position = next;
      el.hidden = !next.toPlay;
    },
  };
}

/**
 * Offers to play on from the end of an unfinished, imported record. Null for any other game.
 * @type {(game: Game, signal: AbortSignal) => HTMLElement | null}
 */
export function playOnFrom({ imported, result, board }, signal) {
  if (!imported || result) return null;
  const { el, show } = createPlayOn(signal);
  show(board);
  el.querySelector('h2')?.after(h('p.note', t('analysis.fromTheEnd', { round: board.round })));
  return el;
}
