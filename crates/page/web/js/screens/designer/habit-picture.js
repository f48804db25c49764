// One of the opponent's habits in a picture: the rows after its turn, and after the mended one's.

import { h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { icon, unitArt } from '../../parts/art/art.js';

/** @typedef {(typeof import('../../parts/designer/figures.js').FIGURES.habits)[number]} Habit */

/** @param {Habit['his']} outcome */
function rowsPicture({ rows, points }) {
  const lines = rows.map(({ left, right, breachedBy }) =>
    h(
      'span.habit-row',
      { 'data-breached-by': breachedBy },
      h(
        'span',
        [...left].reverse().map((element) => unitArt(element, 'left')),
      ),
      h(
        'span',
        right.map((element) => unitArt(element, 'right')),
      ),
    ),
  );
  return h('span.habit-board', h('span', lines), h('b', `${points.left}:${points.right}`));
}

/** @type {(habit: Habit, href: string) => HTMLElement} */
export function habitPicture({ his, mended }, href) {
  const score = (/** @type {Habit['his']} */ { points }) => `${points.left}:${points.right}`;
  const label = t('verdict.picture', { his: score(his), mended: score(mended) });
  const attributes = { href, 'aria-label': label, title: label };
  return h('a.habit-picture', attributes, rowsPicture(his), icon('arrow'), rowsPicture(mended));
}
