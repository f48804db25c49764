import { svg } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { art, icon } from '../art/art.js';

const CORNERS = { W: 'translate(49 0)', F: 'translate(96 62)', P: 'translate(2 62)' };
const ARROWS = [
  'M99 27q17 10 21 29m-8-6l8 6 4-10',
  'M92 98q-18 8-38 0m5 9l-5-9 10-3',
  'M25 58q4-20 21-30m-10-1l10 1-3 10',
];

/** The picture of which element beats which. */
export function elementTriangle() {
  return svg(
    'svg',
    { class: 'triangle', viewBox: '0 0 146 112', role: 'img', 'aria-label': t('rules.triangle') },
    Object.entries(CORNERS).map(([element, place]) =>
      svg('use', { href: `#art-${element}`, transform: `${place} scale(.76)` }),
    ),
    ARROWS.map((d) => svg('path', { d })),
    svg('text', { x: 73, y: 70 }, t('rules.beats')),
  );
}

/** The same in one line: each element beats the next. */
export const elementStrip = () => [
  art(['W']),
  icon('beats'),
  art(['F']),
  icon('beats'),
  art(['P']),
  icon('beats'),
  art(['W']),
];
