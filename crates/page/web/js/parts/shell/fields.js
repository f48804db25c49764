// Form controls, most of them bound to a preference.

import { h } from '../../base/dom.js';
import { preference, setPreference } from '../../base/preferences.js';

/** @import { Preferences } from '../../base/preferences.js' */

/**
 * The legend of a `quiet` one is for screen readers only. Options with a `note` are listed one to a
 * line.
 * @template Value
 * @typedef {{
 *   legend: string;
 *   note?: string;
 *   quiet?: boolean;
 *   options: {value: Value; label: string; note?: string}[];
 * }} Choices
 */

/**
 * @type {<Name extends keyof Preferences>(
 *   name: Name,
 *   field: Choices<Preferences[Name]>,
 * ) => HTMLFieldSetElement}
 */
export const choiceField = (name, field) =>
  radioGroup(name, field, preference(name), (value) => setPreference(name, value));

/**
 * @template {string | number | boolean} Value
 * @param {string} name
 * @param {Choices<Value>} field
 * @param {Value | undefined} chosen
 * @param {(value: Value) => void} onChange
 */
export function radioGroup(name, { legend, note, quiet, options }, chosen, onChange) {
  const choices = options.map(({ value, label, note }) => {
    const radio = h('input', {
      type: 'radio',
      name,
      value,
      checked: chosen === value,
      onchange: () => onChange(value),
    });
    return h('label.choice', radio, h('b', label), note && h('small', note));
  });
  const layout = options.some((option) => option.note) ? 'choices listed' : 'choices';
  return h(
    'fieldset',
    h('legend', { class: quiet && 'unseen' }, legend),
    note && h('p.note', note),
    h('div', { class: layout }, choices),
  );
}

/** @type {(label: string, isOn: boolean, turn: (on: boolean) => unknown) => HTMLElement} */
export function switchField(label, isOn, turn) {
  const input = h('input', { type: 'checkbox', role: 'switch', checked: isOn });
  input.addEventListener('change', () => turn(input.checked));
  return h('label.switch', input, label);
}

/**
 * A labelled drop-down list.
 * @template {string | number} Value
 * @param {string} label
 * @param {{
 *   values: readonly Value[];
 *   value: Value;
 *   name?: (value: Value) => string;
 *   onChange: (value: Value) => void;
 * }} field
 */
export function selectField(label, { values, value, name = String, onChange }) {
  const select = h(
    'select.field-input',
    values.map((each) => h('option', { value: each, selected: each === value }, name(each))),
  );
  select.addEventListener('change', () => onChange(values[select.selectedIndex] ?? value));
  return h('label.labelled', h('span', label), select);
}
