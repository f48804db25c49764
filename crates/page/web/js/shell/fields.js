// Form controls that are bound to a preference.

import { h } from '../dom.js';
import { preference, setPreference } from '../preferences.js';

/** @import { Preferences } from '../preferences.js' */

/**
 * A group of radio buttons. Options with a `note` are listed one to a line.
 * @template {keyof Preferences} Name
 * @param {Name} name
 * @param {{legend: string, note?: string, options: {value: Preferences[Name], label: string, note?: string}[]}} field
 */
export function choiceField(name, { legend, note, options }) {
  const choices = options.map(({ value, label, note }) => {
    const radio = h('input', {
      type: 'radio',
      name,
      value,
      checked: preference(name) === value,
      onchange: () => setPreference(name, value),
    });
    return h('label', { class: 'choice' }, radio, h('b', {}, label), note && h('small', {}, note));
  });
  const layout = options.some((option) => option.note) ? 'choices listed' : 'choices';
  return h(
    'fieldset',
    {},
    h('legend', {}, legend),
    note && h('p', { class: 'note' }, note),
    h('div', { class: layout }, choices),
  );
}

/**
 * @param {'forecast' | 'autoStart'} name
 * @param {string} label
 * @param {() => void} [onChange]
 */
export function switchField(name, label, onChange) {
  const input = h('input', { type: 'checkbox', role: 'switch', checked: preference(name) });
  input.addEventListener('change', () => {
    setPreference(name, input.checked);
    onChange?.();
  });
  return h('label', { class: 'switch' }, input, label);
}
