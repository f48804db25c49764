import { h } from '../dom.js';

/**
 * A labelled drop-down list.
 * @template {string | number} Value
 * @param {string} label
 * @param {{values: readonly Value[], value: Value, name?: (value: Value) => string, onChange: (value: Value) => void}} field
 */
export function selectField(label, { values, value, name = String, onChange }) {
  const select = h(
    'select',
    { class: 'field-input' },
    values.map((each) => h('option', { value: each, selected: each === value }, name(each))),
  );
  select.addEventListener('change', () => onChange(values[select.selectedIndex] ?? value));
  return h('label', { class: 'labelled' }, h('span', {}, label), select);
}
