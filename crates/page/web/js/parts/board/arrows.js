import { sideOf } from '../../base/cells.js';
import { centreOf, fill, svg } from '../../base/dom.js';

/** @typedef {{from: string, to: string}} Arrow */

/**
 * Arrows between cells, in layers, redrawn when the board changes size.
 * @param {HTMLElement} board
 * @param {(name: string) => HTMLElement} cell
 */
export function createArrows(board, cell) {
  const el = svg('svg', { class: 'arrows', 'aria-hidden': true });
  /** @type {Map<string, Arrow[]>} */
  const layers = new Map();

  /** @type {(layer: string, arrow: Arrow) => SVGElement} */
  function shape(layer, { from, to }) {
    const origin = el.getBoundingClientRect();
    const start = centreOf(cell(from));
    const end = centreOf(cell(to));
    const size = cell(to).offsetWidth;
    const length = Math.hypot(end.x - start.x, end.y - start.y);
    const angle = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
    // The arrow hops in an arc, so that it passes the units' faces, and a move back does not cover
    // it.
    const tail = size * 0.1;
    const tip = length - size * 0.2;
    const side = size * -0.24;
    const arc = size * -0.62;
    const slope = (Math.atan2(side - arc, tip - length / 2) * 180) / Math.PI;
    const d = `M${tail} ${side}Q${length / 2} ${arc} ${tip} ${side}`;
    return svg(
      'g',
      {
        'data-layer': layer,
        'data-side': sideOf(from),
        transform: `translate(${start.x - origin.left} ${start.y - origin.top}) rotate(${angle})`,
      },
      svg('path', { class: 'arrow-edge', d, 'stroke-width': size * 0.05 + 3 }),
      svg('path', { class: 'arrow-line', d, 'stroke-width': size * 0.05 }),
      svg('path', {
        class: 'arrow-head',
        d: 'M-1-1.1L1.1 0-1 1.1z',
        transform: `translate(${tip} ${side}) rotate(${slope}) scale(${3 + size * 0.07})`,
      }),
    );
  }

  const draw = () =>
    fill(
      el,
      [...layers].flatMap(([layer, arrows]) => arrows.map((arrow) => shape(layer, arrow))),
    );
  board.append(el);
  new ResizeObserver(draw).observe(board);

  return {
    /** @type {(layer: string, arrows: Arrow[]) => void} */
    set(layer, arrows) {
      if (JSON.stringify(layers.get(layer) ?? []) === JSON.stringify(arrows)) return;
      layers.set(layer, arrows);
      draw();
    },
  };
}
