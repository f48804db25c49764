// The designer's game in its three readings, and his rules as the manual has them.

import { USUAL } from '../../base/catalogue.js';
import { button, fill, h, onceButton } from '../../base/dom.js';
import { language, t } from '../../base/i18n.js';
import { createBoard } from '../../parts/board/board.js';
import { designerTabs, drawPart } from '../../parts/designer/frame.js';
import { MANUAL } from '../../parts/designer/manual.js';
import { startGame } from '../../parts/settings/start.js';

/** @import { Screen } from '../../base/navigation.js' */

const READINGS = /** @type {const} */ (['left-first', 'right-first', 'hidden']);

/** @type {(order: (typeof READINGS)[number], signal: AbortSignal) => HTMLElement} */
function reading(order, signal) {
  const settings = order === 'left-first' ? { original: true } : { opponent: 'classic', order };
  return onceButton(
    () => startGame(settings, signal),
    { class: 'button start', 'data-reading': order },
    h('b', t(`reading.${order}`)),
    h('small', t(`reading.${order}.note`)),
  );
}

/** @type {Screen} */
export function rulesScreen(root, { signal }) {
  const board = createBoard({ rows: USUAL.rows });
  board.setUnits({ e2: 'W', c3: 'P', g1: 'F', f3: 'W' });
  const figure = h('div.board-figure', { inert: true }, board.el);
  const [credit, ...parts] = MANUAL[language()].rules.map((part) => drawPart(part, figure));
  const toReadings = () => [...root.querySelectorAll('h2')].at(-1)?.scrollIntoView();
  const readings = [
    h('p', t('reading.question')),
    h(
      'div.starts',
      READINGS.map((order) => reading(order, signal)),
    ),
    button({ 'data-action': 'to-readings', onclick: toReadings }, t('reading.table')),
  ];
  const title = h('h1', t('designer.title'));
  fill(
    root,
    designerTabs('designer'),
    h('article.manual.his-rules.card', title, credit, readings, parts),
  );
}
