import { oneTo, SIDES } from '../cells.js';
import { h } from '../dom.js';
import { t } from '../i18n.js';
import { preference } from '../preferences.js';
import { choiceField } from '../shell/fields.js';

/** @import { Preferences } from '../preferences.js' */

const OPPONENTS = /** @type {const} */ (['classic', 'local']);
const ORDERS = /** @type {const} */ (['alternating', 'left-first', 'right-first', 'hidden']);
const ROWS = /** @type {const} */ ([3, 4, 5, 6]);
const ROUNDS = /** @type {Preferences['rounds'][]} */ (oneTo(12));

export const chosenSettings = () => ({
  opponent: preference('opponent'),
  side: preference('side'),
  order: preference('order'),
  rows: preference('rows'),
  rounds: preference('rounds'),
});

/**
 * @template {number} Value
 * @param {readonly Value[]} values
 */
const numbers = (values) => values.map((value) => ({ value, label: String(value) }));

/** @param {() => void} onChange */
export function settingsPanel(onChange) {
  const side = choiceField('side', {
    legend: t('settings.side'),
    options: SIDES.map((value) => ({ value, label: t(`side.${value}`), note: t(`side.${value}.note`) })),
  });
  const fields = [
    choiceField('opponent', {
      legend: t('settings.opponent'),
      options: OPPONENTS.map((value) => ({ value, label: t(`level.${value}`), note: t(`level.${value}.note`) })),
    }),
    side,
    choiceField('order', {
      legend: t('settings.order'),
      options: ORDERS.map((value) => ({ value, label: t(`order.${value}`), note: t(`order.${value}.note`) })),
    }),
    h(
      'div',
      { class: 'fields' },
      choiceField('rows', { legend: t('settings.rows'), note: t('settings.rowsNote'), options: numbers(ROWS) }),
      choiceField('rounds', { legend: t('settings.rounds'), note: t('settings.roundsNote'), options: numbers(ROUNDS) }),
    ),
  ];
  const onchange = () => {
    side.disabled = preference('opponent') === 'local';
    onChange();
  };
  onchange();
  return h(
    'details',
    { class: 'settings card', onchange },
    h('summary', {}, t('settings.title')),
    h('div', { class: 'settings-grid' }, fields),
  );
}
