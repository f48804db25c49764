// A verdict in words and signs.

import { h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { pointsText } from '../study/margins.js';

/** @import { Grade, Verdict } from '../../base/types.js' */

/** @type {Record<Grade, string>} */
export const SYMBOLS = { best: '★', good: '✓', inaccuracy: '?!', mistake: '?', blunder: '??' };

/** @type {(grade: Grade) => HTMLElement} */
export const gradeBadge = (grade) =>
  h(
    'span.grade',
    { 'data-grade': grade },
    h('i', { 'aria-hidden': true }, SYMBOLS[grade]),
    t(`grade.${grade}`),
  );

/** @param {Verdict} verdict */
export function lossText({ grade, loss, exact }) {
  if (grade === 'best') return t('review.noLoss');
  const points = pointsText(loss);
  const amount = points === '1' ? t('review.onePoint') : t('review.points', { points });
  return t(exact ? 'review.lossExact' : 'review.lossEstimate', { amount });
}
