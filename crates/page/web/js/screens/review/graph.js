// The expected final margin, turn by turn. Exact values are solid, and estimates dashed and hollow.

import { otherSide } from '../../base/cells.js';
import { fill, h, svg } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { SYMBOLS } from '../../parts/verdicts/grades.js';

/** @import { Side, Verdict } from '../../base/types.js' */
/** @import { Names } from '../../base/words.js' */

const WIDTH = 300;
const HEIGHT = 130;
const EDGE = 12;
const MIDDLE = HEIGHT / 2;
/** The graph reaches at least this many points either way, so that small swings look small. */
const LEAST_REACH = 4;

/**
 * @param {{top: Side, names: Names, total: number}} game
 * @param {(index: number) => void} go
 */
export function createGraph({ top, names, total }, go) {
  const turnWidth = (WIDTH - 2 * EDGE) / total;
  /** @type {(index: number) => number} */
  const xOf = (index) => EDGE + (index + 1) * turnWidth;
  const plot = svg('svg', {
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    role: 'img',
    'aria-label': t('review.graph'),
  });
  plot.addEventListener('click', ({ clientX }) => {
    const box = plot.getBoundingClientRect();
    const index = Math.round((((clientX - box.left) / box.width) * WIDTH - EDGE) / turnWidth) - 1;
    go(Math.max(0, Math.min(total - 1, index)));
  });

  /** @type {(side: Side, y: number, labelY: number, reach: number) => SVGElement} */
  const half = (side, y, labelY, reach) =>
    svg(
      'g',
      { 'data-side': side },
      svg('rect', { class: 'graph-half', y, width: WIDTH, height: MIDDLE }),
      svg('text', { class: 'graph-label', x: 4, y: labelY }, `${names[side]} +${reach}`),
    );

  /** @type {(verdicts: Verdict[], at: number) => void} */
  function draw(all, at) {
    // Margins that count on the classic opponent's replies cannot share a line with those that
    // count on the best ones.
    const foresees = all.some((verdict) => verdict.foresees);
    const verdicts = all
      .map((verdict, place) => ({ ...verdict, place }))
      .filter((verdict) => verdict.foresees === foresees);
    /** @param {number} index */
    const xAt = (index) => xOf(verdicts[index]?.place ?? -1);
    const margins = [verdicts[0]?.before ?? 0, ...verdicts.map((verdict) => verdict.after)];
    const reach = Math.ceil(Math.max(LEAST_REACH, ...margins.map(Math.abs)));
    /** @type {(index: number) => number} */
    const yOf = (index) =>
      MIDDLE + ((top === 'left' ? -1 : 1) * (margins[index + 1] ?? 0) * (MIDDLE - EDGE)) / reach;
    const lines = verdicts.map(({ exact }, index) =>
      svg('path', {
        class: 'graph-line',
        'data-exact': exact,
        d: `M${xAt(index - 1)} ${yOf(index - 1)}L${xAt(index)} ${yOf(index)}`,
      }),
    );
    const dots = verdicts.map(({ exact, grade }, index) => {
      const x = xAt(index);
      const y = yOf(index);
      const bad = grade === 'mistake' || grade === 'blunder';
      return svg(
        'g',
        { 'data-grade': bad && grade },
        svg('circle', { class: 'graph-dot', 'data-exact': exact, cx: x, cy: y, r: bad ? 4 : 2.8 }),
        bad && svg('text', { class: 'graph-sign', x, y: y < 24 ? y + 17 : y - 7 }, SYMBOLS[grade]),
      );
    });
    fill(
      plot,
      half(top, 0, 12, reach),
      half(otherSide(top), MIDDLE, HEIGHT - 5, reach),
      svg('path', { class: 'graph-zero', d: `M0 ${MIDDLE}H${WIDTH}` }),
      svg('path', { class: 'graph-cursor', d: `M${xOf(at)} 0V${HEIGHT}` }),
      lines,
      dots,
    );
  }

  const caption = h('figcaption.note', t('review.graph'), h('span', t('review.graphKey')));
  return { el: h('figure.graph', plot, caption), draw };
}
