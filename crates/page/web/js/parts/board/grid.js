// The board's fixed elements.

import { BASE_COLUMN, COLUMNS, oneTo, sideOf, zoneOf } from '../../base/cells.js';
import { button, h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';

/** @import { Side } from '../../base/types.js' */

const LEFT_COLUMNS = [...COLUMNS.left].reverse();

/**
 * @param {Map<string, HTMLElement>} elements
 * @param {string} name
 */
function find(elements, name) {
  const el = elements.get(name);
  if (!el) throw new RangeError(`the board has no ${name}`);
  return el;
}

function legends() {
  const zones = /** @type {const} */ ([
    'base',
    'reserve',
    'front',
    null,
    'front',
    'reserve',
    'base',
  ]);
  const letters = [BASE_COLUMN.left, ...LEFT_COLUMNS, '', ...COLUMNS.right, BASE_COLUMN.right];
  return {
    above: h(
      'div.legend.zones',
      { 'aria-hidden': true },
      zones.map((zone) => h('span', { 'data-zone': zone }, zone && t(`zone.${zone}`))),
    ),
    below: h(
      'div.legend',
      { 'aria-hidden': true },
      letters.map((letter) => h('span', letter)),
    ),
  };
}

/** @param {number} rows */
export function createGrid(rows) {
  /** @type {Map<string, HTMLElement>} */
  const cells = new Map();
  /** @type {Map<string, HTMLElement>} */
  const bases = new Map();

  /** @param {string} name */
  function addCell(name) {
    const el = button({
      class: 'cell',
      'data-cell': name,
      'data-zone': zoneOf(name),
      'data-side': sideOf(name),
      tabindex: -1,
    });
    cells.set(name, el);
    return h('div', { role: 'gridcell' }, el);
  }

  /** @param {string} name */
  function addBase(name) {
    const el = button({
      class: 'base',
      'data-base': name,
      'data-side': sideOf(name),
      tabindex: -1,
    });
    bases.set(name, el);
    return h('div', { role: 'gridcell' }, el);
  }

  const lanes = oneTo(rows).map((row) =>
    h(
      'div.lane',
      { role: 'row' },
      addBase(BASE_COLUMN.left + row),
      LEFT_COLUMNS.map((column) => addCell(column + row)),
      h('div.river', { 'aria-hidden': true }),
      COLUMNS.right.map((column) => addCell(column + row)),
      addBase(BASE_COLUMN.right + row),
    ),
  );
  const { above, below } = legends();
  const el = h(
    'div.board',
    { 'data-crowded': rows > 4 },
    above,
    h('div.field', { role: 'grid', 'aria-label': t('board.name') }, lanes),
    below,
  );
  el.style.setProperty('--rows', String(rows));

  return {
    el,
    cells,
    bases,
    /** @type {(name: string) => HTMLElement} */
    cell: (name) => find(cells, name),
    /** @type {(side: Side, row: number) => HTMLElement} */
    base: (side, row) => find(bases, BASE_COLUMN[side] + row),
    /** @type {(row: number) => HTMLElement | undefined} */
    lane: (row) => lanes[row - 1],
  };
}

/**
 * The name of the cell or base that an element lies in.
 * @param {EventTarget | null} target
 */
export function cellAt(target) {
  const el = target instanceof Element ? target.closest('[data-cell], [data-base]') : null;
  return el?.getAttribute('data-cell') ?? el?.getAttribute('data-base') ?? null;
}
