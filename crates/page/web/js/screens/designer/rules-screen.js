// The designer's rules, as the manual has them.

import { USUAL } from '../../base/catalogue.js';
import { button, fill, h } from '../../base/dom.js';
import { language, t } from '../../base/i18n.js';
import { createBoard } from '../../parts/board/board.js';
import { designerTabs, drawPart } from '../../parts/designer/frame.js';
import { MANUAL } from '../../parts/designer/manual.js';

/** @type {import('../../base/navigation.js').Screen} */
export function rulesScreen(root) {
  const board = createBoard({ rows: USUAL.rows });
  board.setUnits({ e2: 'W', c3: 'P', g1: 'F', f3: 'W' });
  const figure = h('div.board-figure', { inert: true }, board.el);
  const [credit, ...parts] = MANUAL[language()].rules.map((part) => drawPart(part, figure));
  const toReadings = () => [...root.querySelectorAll('h2')].at(-1)?.scrollIntoView();
  const jump = button({ 'data-action': 'to-readings', onclick: toReadings }, t('reading.table'));
  const title = h('h1', t('designer.rules'));
  fill(root, designerTabs('rules'), h('article.manual.his-rules.card', title, credit, jump, parts));
}
