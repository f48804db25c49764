// The numbers and the two readings, to edit.
import { h, setAttributes } from '../../base/dom.js';
import { t } from '../../base/i18n.js';

/** @import { Workshop } from '../../base/types.js' */

const COLUMNS = /** @type {const} */ (['always', 'own', 'enemy', 'each']);
/** For each line of the table, which of the values stands in each column. */
const LINES = /** @type {const} */ ([
  ['advantage', [0, 1, 2, null]],
  ['advantaged', [null, null, null, 12]],
  ['extra_tie', [3, 4, 5, null]],
  ['even', [6, 7, 8, null]],
  ['disadvantaged', [9, 10, 11, 13]],
  ['enemy_through', [16, 17, 18, null]],
]);
const READINGS = /** @type {const} */ ([
  ['unopposed', 14],
  ['pass', 15],
]);

/** @param {(typed: string[]) => void} onEdit */
export function createRatingsForm(onEdit) {
  /** @type {HTMLInputElement[]} */
  const inputs = [];
  const typed = () =>
    inputs.map((input) =>
      input.type === 'checkbox' ? String(Number(input.checked)) : input.value,
    );

  /**
   * A phone's pad of digits has no minus, so these are fields for text.
   * @type {(index: number, label: string) => HTMLElement}
   */
  function numberField(index, label) {
    inputs[index] = h('input.field-input', {
      name: `rating-${index}`,
      autocomplete: 'off',
      'aria-label': label,
    });
    return inputs[index];
  }

  const lines = LINES.map(([line, indices]) => {
    const cells = COLUMNS.map((column, place) => {
      const index = indices[place] ?? null;
      return h(
        'td',
        index !== null &&
          numberField(index, `${t(`term.${line}`)}, ${t(`workshop.column.${column}`)}`),
      );
    });
    return h(
      'tbody',
      h('tr', h('th', { scope: 'rowgroup', colspan: COLUMNS.length }, t(`term.${line}`))),
      h('tr', cells),
    );
  });
  const switches = READINGS.map(([name, index]) => {
    const input = h('input', { type: 'checkbox', role: 'switch', name });
    inputs[index] = input;
    return h('label.switch', input, t(`workshop.reading.${name}`));
  });
  const heads = COLUMNS.map((column) => h('th', { scope: 'col' }, t(`workshop.column.${column}`)));

  return {
    el: h(
      'div.ratings-form',
      { oninput: () => onEdit(typed()) },
      h('table', h('thead', h('tr', heads)), lines),
      switches,
    ),
    /**
     * Marks the field that is being edited, unless an earlier edit is the refused one.
     * @param {boolean} refused
     */
    markRefused(refused) {
      if (refused && inputs.some((input) => input.ariaInvalid)) return;
      for (const input of inputs) {
        input.ariaInvalid = refused && input === document.activeElement ? 'true' : null;
      }
    },
    /**
     * What is being typed is left as it is.
     * @type {(view: Workshop, wasTyped: boolean) => void}
     */
    show({ values, originals }, wasTyped) {
      for (const [index, input] of inputs.entries()) {
        if (!wasTyped) {
          Object.assign(input, { value: String(values[index]), checked: values[index] === 1 });
        }
        setAttributes(input, { 'data-changed': values[index] !== originals[index] });
      }
    },
  };
}
