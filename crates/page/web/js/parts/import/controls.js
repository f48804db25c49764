// The controls of a previewed game: its settings, its ending, and whether it is imported.

import { ORDERS, ROUNDS, ROWS, SIDES } from '../../base/catalogue.js';
import { h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';

/** @import { Amendment, Previewed, Side, SomeSettings } from '../../base/types.js' */
/** @import { Names } from '../../base/words.js' */
/** @typedef {(change: Amendment) => void} Amend */

/**
 * A control keeps its id when the preview is drawn again, and so it keeps the focus.
 * @type {(game: Previewed, name: string) => string}
 */
const idOf = ({ line }, name) => `game-at-${line}-${name}`;

/**
 * @template Value
 * @param {{id: string, label: string, value: Value, onChange: (value: Value) => void}} field
 * @param {[Value, string][]} options Each with its text.
 */
function dropDown({ id, label, value, onChange }, options) {
  const select = h(
    'select.field-input',
    { id, 'aria-label': label },
    options.map(([each, text]) =>
      h('option', { value: `${each}`, selected: each === value }, text),
    ),
  );
  select.addEventListener('change', () => {
    const option = options[select.selectedIndex];
    if (option) onChange(option[0]);
  });
  return select;
}

/**
 * @template {keyof SomeSettings} Name
 * @param {Previewed} game
 * @param {Name} name
 * @param {[Previewed['board'][Name], string][]} options
 * @param {Amend} amend
 */
function settingControl(game, name, options, amend) {
  const id = idOf(game, name);
  const select = dropDown(
    {
      id,
      label: t(`settings.${name}`),
      value: game.board[name],
      onChange: (value) => amend({ settings: { [name]: value } }),
    },
    options,
  );
  const isAssumed = game.stated?.[name] === undefined;
  if (isAssumed) select.setAttribute('aria-describedby', `${id}-note`);
  return h(
    'div',
    { 'data-setting': name, 'data-assumed': isAssumed },
    select,
    isAssumed && h('small', { id: `${id}-note` }, t('paste.assumed')),
  );
}

/** @type {(game: Previewed, amend: Amend) => HTMLElement} */
export function settingControls(game, amend) {
  /** @type {[number, string][]} */
  const lengths = ROUNDS.map((rounds) => [rounds, t('paste.rounds', { rounds })]);
  /** @type {[number, string][]} */
  const sizes = ROWS.map((rows) => [rows, t('paste.rows', { rows })]);
  /** @type {[Previewed['board']['order'], string][]} */
  const orders = ORDERS.map((order) => [order, t(`order.${order}`)]);
  return h(
    'div.game-settings',
    settingControl(game, 'rounds', lengths, amend),
    settingControl(game, 'rows', sizes, amend),
    settingControl(game, 'order', orders, amend),
  );
}

/** @type {(game: Previewed, names: Names, amend: Amend) => HTMLElement} */
export function endingControl(game, names, amend) {
  /** @type {[Side | undefined, string][]} */
  const resignations = SIDES.map((side) => [side, t('result.resigned', { name: names[side] })]);
  return dropDown(
    {
      id: idOf(game, 'ending'),
      label: t('paste.result'),
      value: game.resigned ?? undefined,
      onChange: (resigned) => amend({ resigned }),
    },
    [[undefined, t('library.unfinished')], ...resignations],
  );
}

/**
 * The title of one of several games, with a switch that leaves it out.
 * @type {(game: Previewed, title: string, amend: Amend) => HTMLElement}
 */
export function inclusionControl(game, title, amend) {
  const input = h('input', {
    type: 'checkbox',
    role: 'switch',
    id: idOf(game, 'included'),
    checked: !game.leftOut,
  });
  input.addEventListener('change', () => amend({ leftOut: !input.checked }));
  return h('label.switch', input, h('span', title));
}
