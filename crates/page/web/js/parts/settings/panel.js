// The fields for a new game's settings.

import {
  ACTIONS,
  BONUSES,
  LARGEST_HEAD_START,
  LEVELS,
  ORDERS,
  ROUNDS,
  ROWS,
  SIDES,
  USUAL,
} from '../../base/catalogue.js';
import { fill, h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { hasHouseRules } from '../../base/words.js';
import { radioGroup } from '../shell/fields.js';
import { fairnessText } from './fairness.js';
import { planOf, routeOf } from './meter-plan.js';

/** @import { Choices } from '../shell/fields.js' */
/** @import { Settings } from './settings.js' */
/** @typedef {(changes: Partial<Settings>) => void} Change */

/** @param {number[]} values */
const numbers = (values) => values.map((value) => ({ value, label: String(value) }));

/**
 * A few presets, and a field for any other number.
 * @param {'rounds' | 'headStart'} name
 * @param {{presets: number[], min: number, max: number, value: number}} range
 * @param {(value: number) => void} onChange
 */
function numberField(name, { presets, min, max, value }, onChange) {
  const label = t(`settings.${name}.number`);
  const input = h('input.field-input', {
    type: 'number',
    name,
    min,
    max,
    value,
    required: true,
    'aria-label': label,
  });
  const choices = { legend: t(`settings.${name}`), options: numbers(presets) };
  const el = radioGroup(`${name}Preset`, choices, value, (preset) => {
    input.value = String(preset);
    onChange(preset);
  });
  const radios = [...el.querySelectorAll('input')];
  input.addEventListener('change', () => {
    if (!input.reportValidity()) return;
    for (const radio of radios) radio.checked = Number(radio.value) === input.valueAsNumber;
    onChange(input.valueAsNumber);
  });
  el.querySelector('.choices')?.append(input);
  return el;
}

/** @type {(lead: number, change: Change) => HTMLElement} */
function headStartField(lead, change) {
  let side = lead < 0 ? 'right' : 'left';
  let points = Math.abs(lead);
  const take = () => change({ headStart: side === 'left' ? points : 0 - points });
  const range = { presets: [0, 2, 5, 10], min: 0, max: LARGEST_HEAD_START, value: points };
  const size = numberField('headStart', range, (value) => {
    points = value;
    take();
  });
  const options = SIDES.map((value) => ({
    value,
    label: t('settings.for', { side: t(`side.${value}`) }),
  }));
  const whose = { legend: t('settings.whose'), options, quiet: true };
  const sides = radioGroup('favoured', whose, side, (value) => {
    side = value;
    take();
  });
  return h('div.head-start', size, sides);
}

/** @type {(settings: Settings, change: Change) => Record<keyof Settings, HTMLElement>} */
function fieldsFor(settings, change) {
  /** @type {<Name extends keyof Settings>(name: Name, choices: Choices<Settings[Name]>) => HTMLElement} */
  const field = (name, choices) =>
    radioGroup(name, choices, settings[name], (value) => change({ [name]: value }));
  const rounds = {
    presets: [3, 5, USUAL.rounds, 12],
    min: Math.min(...ROUNDS),
    max: Math.max(...ROUNDS),
    value: settings.rounds,
  };
  return {
    opponent: field('opponent', {
      legend: t('settings.opponent'),
      options: LEVELS.map((value) => ({ value, label: t(`level.${value}`) })),
    }),
    side: field('side', {
      legend: t('settings.side'),
      options: SIDES.map((value) => ({
        value,
        label: t(`side.${value}`),
        note: t(`side.${value}.note`),
      })),
    }),
    order: field('order', {
      legend: t('settings.order'),
      options: ORDERS.map((value) => ({
        value,
        label: t(`order.${value}`),
        note: t(`order.${value}.note`),
      })),
    }),
    rows: field('rows', { legend: t('settings.rows'), options: numbers(ROWS) }),
    rounds: numberField('rounds', rounds, (value) =>
      change({ rounds: /** @type {Settings['rounds']} */ (value) }),
    ),
    headStart: headStartField(settings.headStart, change),
    bonus: field('bonus', {
      legend: t('house.bonus'),
      options: BONUSES.map((value) => ({ value, label: t(`bonus.${value}`) })),
    }),
    actions: field('actions', {
      legend: t('house.actions'),
      note: t('house.actionsNote'),
      options: ACTIONS.map((value) => ({ value, label: value })),
    }),
  };
}

/**
 * Call `update` when what `hasOwnSide` says has changed.
 * @param {Settings} initial
 * @param {{
 *   title: string;
 *   hasOpponent: boolean;
 *   hasOwnSide: () => boolean;
 *   onChange: (settings: Settings) => void;
 * }} use
 */
export function settingsPanel(initial, { title, hasOpponent, hasOwnSide, onChange }) {
  let settings = initial;
  const fields = fieldsFor(initial, (changes) => {
    settings = { ...settings, ...changes };
    onChange(settings);
    update();
  });
  const verdict = h('span', { role: 'status' });
  const measure = h('a', t('fair.measure'));
  function update() {
    const level = settings.opponent === 'local' ? 'classic' : settings.opponent;
    measure.href = `#${routeOf(planOf(level, settings))}`;
    fields.side.toggleAttribute('disabled', !hasOwnSide());
    fill(verdict, fairnessText(settings, !hasOwnSide()));
  }

  const el = h(
    'details.settings.card',
    h('summary', title),
    h(
      'div.settings-grid',
      hasOpponent && h('div.fields', fields.opponent),
      fields.side,
      fields.order,
      h('div.fields', fields.rows, fields.rounds, fields.headStart),
    ),
    h(
      'details.house',
      { open: hasHouseRules(initial) },
      h('summary', t('house.title')),
      h('div.settings-grid', fields.bonus, fields.actions),
    ),
    h('p.fairness', h('b', t('fair.title')), ' ', verdict, ' ', measure),
  );
  update();
  return { el, update };
}
