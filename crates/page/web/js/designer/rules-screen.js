// The designer's rules, as the manual has them.
import { createBoard } from '../board/board.js';
import { USUAL } from '../catalogue.js';
import { fill, h } from '../dom.js';
import { language, t } from '../i18n.js';
import { designerTabs, drawPart } from './frame.js';
import { MANUAL } from './manual.js';

/** @type {import('../routes.js').Screen} */
export function rulesScreen(root) {
  const board = createBoard({ rows: USUAL.rows });
  board.setUnits({ e2: 'W', c3: 'P', g1: 'F', f3: 'W' });
  const figure = h('div.board-figure', { inert: true }, board.el);
  const parts = MANUAL[language()].rules.map((part) => drawPart(part, figure));
  fill(root, designerTabs('designer'), h('article.manual.card', h('h1', t('designer.title')), parts));
}
