import { sideOf } from '../cells.js';
import { centreOf, fill, svg } from '../dom.js';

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
    const [start, end] = [centreOf(cell(from)), centreOf(cell(to))];
    const size = cell(to).offsetWidth;
    const tip = Math.hypot(end.x - start.x, end.y - start.y) - size * 0.36;
    const angle = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
    const [neck, head, shaft] = [tip - size * 0.22, size * 0.15, size * 0.05];
    return svg('path', {
      'data-layer': layer,
      'data-side': sideOf(from),
      d: `M0 ${-shaft / 2}L${neck} ${-shaft}V${-head}L${tip} 0L${neck} ${head}V${shaft}L0 ${shaft / 2}z`,
      transform: `translate(${start.x - origin.left} ${start.y - origin.top}) rotate(${angle})`,
    });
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
      layers.set(layer, arrows);
      draw();
    },
  };
}
