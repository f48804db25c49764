// All of a position that is set up beside the board, and its notation. The server judges whether it is valid.

import { COLUMNS, oneTo, SIDES } from '../cells.js';
import { h } from '../dom.js';
import { t } from '../i18n.js';
import { selectField } from './fields.js';

/** @import { Board, Side } from '../types.js' */
/** @typedef {Pick<Board, 'rows' | 'round' | 'rounds' | 'order' | 'points' | 'breaches' | 'units'> & {toPlay: Side}} Sketch */

const ORDERS = /** @type {const} */ (['alternating', 'left-first', 'right-first', 'hidden']);
const [ROWS, ROUNDS] = [[3, 4, 5, 6], oneTo(12)];

/** @param {Sketch} sketch */
export function notationOf({ rows, round, rounds, order, points, breaches, units, toPlay }) {
  /** @type {(side: Side, row: number) => string} */
  const lane = (side, row) =>
    COLUMNS[side]
      .toSorted()
      .map((column) => units[column + row] ?? '.')
      .join('');
  const board = oneTo(rows).map((row) => `${lane('left', row)}:${lane('right', row)}`);
  const breached = SIDES.map(
    (side) =>
      oneTo(rows)
        .filter((row) => breaches[side].includes(row))
        .join('') || '-',
  );
  return `${board.join('/')} ${round}/${rounds} ${toPlay[0]} ${points.left}:${points.right} ${breached.join(':')} ${order}`;
}

/** @type {(sketch: Sketch, side: Side) => HTMLElement} */
function pointsField(sketch, side) {
  const input = h('input', { class: 'field-input', type: 'number', min: 0, max: 9999, value: sketch.points[side] });
  input.addEventListener('input', () => {
    sketch.points[side] = Number(input.value);
  });
  return h('label', { class: 'labelled' }, h('span', {}, t('setup.points', { name: t(`side.${side}`) })), input);
}

/** @type {(sketch: Sketch, side: Side, onChange: () => void) => HTMLElement} */
export function breachField(sketch, side, onChange) {
  const boxes = oneTo(sketch.rows).map((row) => {
    const box = h('input', { type: 'checkbox', checked: sketch.breaches[side].includes(row) });
    box.addEventListener('change', () => {
      const others = sketch.breaches[side].filter((other) => other !== row);
      sketch.breaches[side] = box.checked ? [...others, row] : others;
      onChange();
    });
    return h('label', { class: 'choice' }, box, h('b', {}, row));
  });
  return h(
    'fieldset',
    { 'data-breaches': side },
    h('legend', {}, t('setup.breaches', { name: t(`side.${side}`) })),
    h('div', { class: 'choices' }, boxes),
  );
}

/**
 * Fields that write into the sketch.
 * @type {(sketch: Sketch, onRows: () => void) => HTMLElement[]}
 */
export function sketchFields(sketch, onRows) {
  /** @type {(name: 'round' | 'rounds' | 'rows', values: number[]) => HTMLElement} */
  const number = (name, values) =>
    selectField(t(`setup.${name}`), {
      values,
      value: sketch[name],
      onChange(value) {
        sketch[name] = value;
        if (name === 'rows') onRows();
      },
    });
  return [
    number('round', ROUNDS),
    number('rounds', ROUNDS),
    selectField(t('setup.toPlay'), {
      values: SIDES,
      value: sketch.toPlay,
      name: (side) => t(`side.${side}`),
      onChange: (side) => (sketch.toPlay = side),
    }),
    selectField(t('setup.order'), {
      values: ORDERS,
      value: sketch.order,
      name: (order) => t(`order.${order}`),
      onChange: (order) => (sketch.order = order),
    }),
    ...SIDES.map((side) => pointsField(sketch, side)),
    number('rows', ROWS),
  ];
}
