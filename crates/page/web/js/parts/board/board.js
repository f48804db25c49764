// The board on screen. It draws what it is given and knows no game.

import { sideOf, zoneOf } from '../../base/cells.js';
import { fill, h, setAttributes } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { sideNames } from '../../base/words.js';
import { unitArt } from '../art/art.js';
import { createArrows } from './arrows.js';
import { createBases } from './bases.js';
import { roveFocus } from './focus.js';
import { createGrid } from './grid.js';

/** @import { Campaign, UnitElement, Units } from '../../base/types.js' */
/** @import { Names } from '../../base/words.js' */

/**
 * A sign on a cell, styled by the class `mark-KIND`. Its `label` joins the cell's accessible name.
 * @typedef {{
 *   cell: string;
 *   kind: string;
 *   text?: string;
 *   element?: UnitElement;
 *   label?: string;
 * }} Mark
 */
/** @typedef {ReturnType<typeof createBoard>} BoardView */

/**
 * Without the drawing's margins, so that it fills a narrow cell.
 * @type {(element: UnitElement, side: import('../../base/types.js').Side) => HTMLElement}
 */
function drawUnit(element, side) {
  const figure = unitArt(element, side);
  figure.setAttribute('viewBox', '3 0 58 64');
  return h('span.unit', { 'data-element': element }, figure);
}

/** @param {{rows: number, names?: Names}} options */
export function createBoard({ rows, names = sideNames() }) {
  const grid = createGrid(rows);
  const arrows = createArrows(grid.el, grid.cell);
  const { renameBases, ...bases } = createBases(grid.bases, names);
  /** @type {Units} */
  let units = {};
  /** @type {Campaign['fates']} */
  let fates = {};
  /** @type {Map<string, {mark: Mark, el: HTMLElement}[]>} */
  const layers = new Map();

  /** @type {(cell: string) => HTMLElement | null} */
  const unit = (cell) => grid.cell(cell).querySelector('.unit');

  function describeCells() {
    const marks = [...layers.values()].flat().map(({ mark }) => mark);
    for (const [cell, el] of grid.cells) {
      const element = units[cell];
      const content = element ? t(`element.${element}`) : t('board.free');
      const notes = marks
        .filter((mark) => mark.cell === cell && mark.label)
        .map((mark) => mark.label);
      const fate = element ? fates[cell] : undefined;
      if (el.dataset.fate !== fate) setAttributes(el, { 'data-fate': fate });
      // A step that is pointed at has a fate for a cell that is still free.
      const coming = element ? undefined : fates[cell];
      if (el.dataset.coming !== coming) setAttributes(el, { 'data-coming': coming });
      if (fate) notes.push(t(`board.${fate}`));
      const name = [
        cell,
        content,
        `${t(`zone.${zoneOf(cell)}`)} (${names[sideOf(cell)]})`,
        ...notes,
      ].join(', ');
      if (el.ariaLabel !== name) el.ariaLabel = name;
    }
  }

  /** @param {Units} next */
  function setUnits(next) {
    if (next === units) return;
    for (const [cell, el] of grid.cells) {
      const element = next[cell];
      if (element === units[cell]) continue;
      unit(cell)?.remove();
      if (element) el.append(drawUnit(element, sideOf(cell)));
    }
    units = next;
    describeCells();
    grid.el.dispatchEvent(new Event('units'));
  }

  /**
   * Replaces the marks of one layer. Each user of the board keeps to a layer of its own.
   * @param {string} layer
   * @param {Mark[]} marks
   */
  function setMarks(layer, marks) {
    const old = layers.get(layer) ?? [];
    if (JSON.stringify(old.map(({ mark }) => mark)) === JSON.stringify(marks)) return;
    for (const { el } of old) el.remove();
    const drawn = marks.map((mark) => {
      const el = h('span', {
        class: `mark mark-${mark.kind}`,
        'data-layer': layer,
        'aria-hidden': true,
      });
      fill(el, mark.text, mark.element && unitArt(mark.element, sideOf(mark.cell)));
      grid.cell(mark.cell).append(el);
      return { mark, el };
    });
    layers.set(layer, drawn);
    describeCells();
  }

  /** Call it when `names` has been changed. */
  function rename() {
    describeCells();
    renameBases();
  }

  describeCells();
  const focus = roveFocus(grid.el, new Map([...grid.cells, ...grid.bases]));
  const { el, cell, base, lane } = grid;
  return {
    el,
    rows,
    names,
    cell,
    base,
    lane,
    unit,
    ...focus,
    rename,
    /**
     * Whether the board shows just these units. Its element tells of each change by the event
     * `units`.
     * @param {Units} some
     */
    shows: (some) => [...grid.cells.keys()].every((cell) => some[cell] === units[cell]),
    units: () => units,
    setUnits,
    /** @param {Campaign['fates']} next */
    setFates(next) {
      if (next === fates) return;
      fates = next;
      describeCells();
    },
    setMarks,
    setArrows: arrows.set,
    ...bases,
  };
}
