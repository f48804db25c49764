// A base shows its row's number, whether it is breached, and the points that it is about to give
// away.

import { otherSide, rowOf, sideOf } from '../../base/cells.js';
import { fill, h, setAttributes } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { art } from '../art/art.js';

/** @import { Board, Campaign } from '../../base/types.js' */
/** @import { Names } from '../../base/words.js' */
/** @typedef {Pick<Board, 'breaches' | 'bonus'>} Breached */

/** The sign on a breached base. None is a plus, since the forecast uses that. */
export const BONUS_SIGNS = { each: '×2', once: '★', none: '' };

/**
 * @param {Map<string, HTMLElement>} bases
 * @param {Names} names
 */
export function createBases(bases, names) {
  /** @type {Breached} */
  let position = { breaches: { left: [], right: [] }, bonus: 'each' };
  /** @type {Campaign | null} */
  let forecast = null;

  /** @type {(el: HTMLElement, name: string) => void} */
  function draw(el, name) {
    const side = sideOf(name);
    const row = rowOf(name);
    const enemy = otherSide(side);
    const breached = position.breaches[enemy].includes(row);
    const { bonus } = position;
    const through = forecast?.rows.find((fight) => fight.row === row)?.through;
    const points = through?.side === enemy ? through.points : 0;
    const label = [
      name,
      `${t('zone.base')} (${names[side]})`,
      breached && t(`board.breached.${bonus}`),
      points && t('board.threat', { name: names[enemy], points }),
    ]
      .filter(Boolean)
      .join(', ');
    if (el.ariaLabel === label) return;
    setAttributes(el, {
      'aria-label': label,
      'data-breached': breached,
      title: breached && t(`board.breached.${bonus}`),
    });

    fill(
      el,
      art([breached ? 'ruin' : 'tower'], side),
      h('span.base-row', row),
      breached && bonus !== 'none' && h('span.base-double', BONUS_SIGNS[bonus]),
      points > 0 && h('span.base-threat', { 'data-side': enemy }, `+${points}`),
    );
  }

  bases.forEach(draw);
  return {
    renameBases: () => bases.forEach(draw),
    /** @param {Breached} next */
    setBreaches(next) {
      position = next;
      bases.forEach(draw);
    },
    /** @param {Campaign | null} next */
    setForecast(next) {
      if (next === forecast) return;
      forecast = next;
      bases.forEach(draw);
    },
  };
}
