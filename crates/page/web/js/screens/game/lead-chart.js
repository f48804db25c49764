// How a game went, in one picture: who led after each round, and by how much.

import { h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { ownSide, scoreText, signed } from '../../base/words.js';

/** @import { Game } from '../../base/types.js' */
/** @import { Names } from '../../base/words.js' */

/**
 * The rounds up to the `last`. The bars of the side on `top` point up.
 * @param {Game} game
 * @param {{last: number, top: import('../../base/types.js').Side, names: Names}} options
 */
export function leadChart(game, { last, top, names }) {
  const rounds = game.history.flatMap(({ round, after }) => {
    if (!after || round > last) return [];
    const { points } = after;
    const leftLead = points.left - points.right;
    return [{ round, points, leftLead, lead: top === 'left' ? leftLead : -leftLead }];
  });
  if (rounds.length === 0) return null;
  const highest = Math.max(0, ...rounds.map(({ lead }) => lead));
  const lowest = Math.min(0, ...rounds.map(({ lead }) => lead));
  const range = Math.max(1, highest - lowest);
  const columns = rounds.map(({ round, points, leftLead, lead }) => {
    const bar = h('span.bar');
    bar.style.setProperty('--below', String((Math.min(lead, 0) - lowest) / range));
    bar.style.setProperty('--share', String(Math.abs(lead) / range));
    const label = t('game.recap', { round, gains: scoreText(points, names) });
    const leader = leftLead > 0 ? 'left' : 'right';
    return h(
      'div.chart-round',
      { role: 'img', 'aria-label': label, title: label, 'data-side': lead !== 0 && leader },
      h('div.bars', bar),
      h('b', lead === 0 ? 0 : signed(lead)),
    );
  });
  const chart = h('div.chart-rounds', columns);
  chart.style.setProperty('--zero', String(-lowest / range));
  const caption = ownSide(game) ? t('result.ownChart') : t('result.chart', { name: names[top] });
  return h('figure.chart.card', h('figcaption', caption), chart);
}
