// All of a position that is set up beside the board. The backend judges whether it is valid.

import {
  ACTIONS,
  BONUSES,
  MOST_POINTS,
  ORDERS,
  ROUNDS,
  ROWS,
  SIDES,
} from '../../base/catalogue.js';
import { oneTo } from '../../base/cells.js';
import { h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { selectField } from '../../parts/shell/fields.js';

/** @import { Side, Sketch } from '../../base/types.js' */

/** @type {(sketch: Sketch, side: Side) => HTMLElement} */
function pointsField(sketch, side) {
  const input = h('input.field-input', {
    type: 'number',
    min: 0,
    max: MOST_POINTS,
    value: sketch.points[side],
  });
  input.addEventListener('input', () => {
    sketch.points[side] = Math.min(Math.max(Math.round(Number(input.value)), 0), MOST_POINTS + 1);
  });
  return h('label.labelled', h('span', t('setup.points', { name: t(`side.${side}`) })), input);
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
    return h('label.choice', box, h('b', row));
  });
  return h(
    'fieldset',
    { 'data-breaches': side },
    h('legend', t('setup.breaches', { name: t(`side.${side}`) })),
    h('div.choices', boxes),
  );
}

/**
 * Fields that write into the sketch.
 * @type {(sketch: Sketch, onRows: () => void, onBonus: () => void) => HTMLElement[]}
 */
export function sketchFields(sketch, onRows, onBonus) {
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
      value: sketch.toPlay ?? 'left',
      name: (side) => t(`side.${side}`),
      onChange: (side) => {
        sketch.toPlay = side;
      },
    }),
    selectField(t('setup.order'), {
      values: ORDERS,
      value: sketch.order,
      name: (order) => t(`order.${order}`),
      onChange: (order) => {
        sketch.order = order;
      },
    }),
    ...SIDES.map((side) => pointsField(sketch, side)),
    selectField(t('house.bonus'), {
      values: BONUSES,
      value: sketch.bonus,
      name: (bonus) => t(`bonus.${bonus}`),
      onChange(bonus) {
        sketch.bonus = bonus;
        onBonus();
      },
    }),
    selectField(t('house.actions'), {
      values: ACTIONS,
      value: sketch.actions,
      onChange: (actions) => {
        sketch.actions = actions;
      },
    }),
    number('rows', ROWS),
  ];
}
