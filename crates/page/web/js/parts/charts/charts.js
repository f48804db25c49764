// Bar charts of many games, for the workshop and the fairness meter.
import { h, svg } from '../../base/dom.js';
import { signed } from '../../base/words.js';

/** Each bar stands for so many margins, and the last ones for all beyond. */
const BAR_POINTS = 3;
const BARS_A_SIDE = 14;
const BAR = 10;
const HEIGHT = 80;
const WIDTH = (2 * BARS_A_SIDE + 1) * BAR;

/**
 * @type {(caption: string, description: string | null, ...parts: SVGElement[][]) => HTMLElement}
 */
function figure(caption, description, ...parts) {
  const named = description ? { role: 'img', 'aria-label': description } : { 'aria-hidden': true };
  const picture = svg('svg', { viewBox: `0 0 ${WIDTH} ${HEIGHT + 16}`, ...named }, ...parts);
  return h('figure.margins', picture, h('figcaption.note', caption));
}

/**
 * Draws have the bar in the middle to themselves.
 * @type {(margins: [margin: number, games: number][], caption: string) => HTMLElement}
 */
export function marginChart(margins, caption) {
  const place = (/** @type {number} */ margin) =>
    Math.sign(margin) * Math.min(Math.ceil(Math.abs(margin) / BAR_POINTS), BARS_A_SIDE);
  const places = Array.from({ length: 2 * BARS_A_SIDE + 1 }, (_, index) => index - BARS_A_SIDE);
  const counts = places.map((each) =>
    margins.reduce((sum, [margin, games]) => sum + (place(margin) === each ? games : 0), 0),
  );
  const x = (/** @type {number} */ each) => (each + BARS_A_SIDE) * BAR;
  const bars = places.map((each, index) => {
    const height = (HEIGHT * (counts[index] ?? 0)) / Math.max(...counts);
    return svg('rect', {
      x: x(each) + 1,
      y: HEIGHT - height,
      width: BAR - 2,
      height,
      'data-sign': Math.sign(each),
    });
  });
  const ticks = [-10, -5, 0, 5, 10].map((each) =>
    svg('text', { x: x(each) + BAR / 2, y: HEIGHT + 13 }, each ? signed(each * BAR_POINTS) : 0),
  );
  return figure(caption, null, bars, ticks);
}

/**
 * A bar for the lead after each round, which `say` puts into words.
 * @type {(leads: number[], say: (lead: number) => string, caption: string) => HTMLElement}
 */
export function leadChart(leads, say, caption) {
  const LABEL = 12;
  const top = Math.max(2, ...leads);
  const bottom = Math.min(0, ...leads);
  const columnWidth = WIDTH / leads.length;
  const y = (/** @type {number} */ lead) =>
    LABEL + ((HEIGHT - LABEL) * (top - lead)) / (top - bottom);
  const columns = leads.map((lead, index) => {
    const x = (index + 0.5) * columnWidth;
    const from = y(Math.max(lead, 0));
    const to = y(Math.min(lead, 0));
    const size = {
      x: x - 0.35 * columnWidth,
      y: from,
      width: 0.7 * columnWidth,
      height: Math.max(to - from, 0.5),
    };
    return [
      svg('rect', { ...size, 'data-sign': Math.sign(lead) }),
      svg('text', { x, y: from - 3, class: 'value' }, say(lead)),
      svg('text', { x, y: HEIGHT + 13 }, index + 1),
    ];
  });
  return figure(caption, leads.map(say).join(', '), ...columns);
}
