// Starts a game against the computer from the position on the board.

import { LEVELS } from '../catalogue.js';
import { h, onceButton } from '../dom.js';
import { startGame } from '../home/settings.js';
import { t } from '../i18n.js';
import { preference } from '../preferences.js';
import { selectField } from '../shell/fields.js';

/** @param {AbortSignal} signal */
export function createPlayOn(signal) {
  /** @type {import('../types.js').Board | undefined} */
  let position;
  let opponent = LEVELS.find((level) => level === preference('opponent')) ?? 'classic';
  /** @type {'next' | import('../types.js').Side} */
  let seat = 'next';

  function start() {
    if (!position?.toPlay) return;
    const settings = {
      opponent,
      side: seat === 'next' ? position.toPlay : seat,
      position: position.text,
    };
    startGame(settings, signal);
  }

  const fields = [
    selectField(t('settings.opponent'), {
      values: LEVELS,
      value: opponent,
      name: (level) => t(`level.${level}`),
      onChange: (level) => (opponent = level),
    }),
    selectField(t('analysis.seat'), {
      values: /** @type {const} */ (['next', 'left', 'right']),
      value: seat,
      name: (side) => (side === 'next' ? t('analysis.sideToPlay') : t(`side.${side}`)),
      onChange: (side) => (seat = side),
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
    /** @param {import('../types.js').Board} next */
    show(next) {
      position = next;
      el.hidden = !next.toPlay;
    },
  };
}

/**
 * From where an unfinished record ends; null for any other game.
 * @type {(game: import('../types.js').Game, signal: AbortSignal) => HTMLElement | null}
 */
export function playOnFrom({ imported, result, board }, signal) {
  if (!imported || result) return null;
  const { el, show } = createPlayOn(signal);
  show(board);
  el.querySelector('h2')?.after(h('p.note', t('analysis.fromTheEnd', { round: board.round })));
  return el;
}
