// The settings of a new game: their fields, their summary, and starting the game.
import { ask } from '../../base/backend.js';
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
import { preference, setPreference } from '../../base/preferences.js';
import { hasHouseRules, headStartText } from '../../base/words.js';
import { choiceField, radioGroup } from '../shell/fields.js';
import { showError } from '../shell/notices.js';

/** @import { Game, Requests } from '../../base/types.js' */

const OPPONENTS = /** @type {const} */ ([...LEVELS, 'local']);

export const chosenSettings = () => ({
  opponent: preference('opponent'),
  side: preference('side'),
  order: preference('order'),
  rows: preference('rows'),
  rounds: preference('rounds'),
  bonus: preference('bonus'),
  actions: preference('actions'),
  headStart: preference('headStart'),
});

/** For whatever needs a level: Classic stands in for two players at one screen. */
export function chosenLevel() {
  const opponent = preference('opponent');
  return opponent === 'local' ? 'classic' : opponent;
}

/** What Play starts, with every setting that is not the usual one. */
export function settingsSummary() {
  const { opponent, side, order, rows, rounds, headStart } = chosenSettings();
  const atOneScreen = opponent === 'local';
  const parts = [
    t(atOneScreen ? 'home.playLocal' : 'home.playComputer', {
      rounds,
      level: t(`level.${opponent}`),
    }),
    side === 'right' && !atOneScreen && t('home.asRight'),
    order !== 'alternating' && t(`order.${order}`),
    rows !== USUAL.rows && t('home.rows', { rows }),
    hasHouseRules(chosenSettings()) && t('house.title'),
    headStart !== 0 && headStartText(headStart),
  ];
  return parts.filter(Boolean).join(' · ');
}

/**
 * The signal of the screen that has last asked for a game.
 * @type {AbortSignal | null}
 */
let opening = null;

/**
 * Makes a game and goes there. However often it is pressed, a screen makes only one.
 * @type {(make: () => Promise<Game>, signal: AbortSignal) => Promise<void>}
 */
export async function openGame(make, signal) {
  if (opening === signal) return;
  opening = signal;
  try {
    const { id } = await make();
    if (!signal.aborted) location.hash = `#/game/${id}`;
  } catch (error) {
    opening = null;
    showError(error);
  }
}

/**
 * Makes a new game with these settings, and goes there.
 * @type {(
 *   settings: Requests['create']['fields'],
 *   signal: AbortSignal,
 * ) => Promise<void>}
 */
export const startGame = (settings, signal) =>
  openGame(() => ask('create', settings, { once: true }), signal);

/** @param {number[]} values */
const numbers = (values) => values.map((value) => ({ value, label: String(value) }));

/**
 * Left's score in percent between two of a level in the usual game: as it is, and with a head start
 * of 2 points. A test holds these to the table in docs/engine.md.
 */
export const LEFTS_SCORES = {
  novice: [37, 46],
  classic: [58, 70],
  adept: [55, 64],
  expert: [46, 62],
  master: [0, 67],
};

/**
 * Says what was measured of the chosen settings.
 * @param {boolean} atOneScreen
 */
function fairness(atOneScreen) {
  const { side, order, rows, rounds, headStart } = chosenSettings();
  if (hasHouseRules(chosenSettings())) return t('fair.house');
  const favoured = order === 'right-first' ? 'left' : 'right';
  const level = chosenLevel();
  const [even = 0, ahead = 0] = LEFTS_SCORES[level];
  const parts = [];
  if (order === 'hidden') {
    parts.push(t('fair.hidden'));
  } else if (order === 'alternating' && rounds === 2) {
    parts.push(t('fair.even'));
  } else if (order !== 'alternating' || rounds === 1) {
    parts.push(t('fair.fixed', { side: t(`side.${favoured}`) }));
    if (!atOneScreen) parts.push(t(favoured === side ? 'fair.you' : 'fair.opponent'));
  } else {
    parts.push(t('fair.measured', { level: t(`level.${level}`), even, ahead }));
    if (rows !== USUAL.rows || rounds !== USUAL.rounds) parts.push(t('fair.otherSize', USUAL));
    if (![0, 2].includes(headStart)) parts.push(t('fair.otherLead'));
    return parts.join(' ');
  }
  return [headStart !== 0 && t('fair.withoutLead'), ...parts].filter(Boolean).join(' ');
}

/** A few presets, any other number, and whose it is. */
function headStartField() {
  const lead = preference('headStart');
  let side = lead < 0 ? 'right' : 'left';
  const points = h('input.field-input', {
    type: 'number',
    name: 'headStart',
    min: 0,
    max: LARGEST_HEAD_START,
    value: Math.abs(lead),
    'aria-label': t('settings.points'),
  });
  const presets = radioGroup(
    'preset',
    { legend: t('settings.headStart'), options: numbers([0, 2, 5, 10]) },
    Math.abs(lead),
    (value) => {
      points.value = String(value);
      take();
    },
  );
  const options = SIDES.map((value) => ({
    value,
    label: t('settings.for', { side: t(`side.${value}`) }),
  }));
  const sides = radioGroup(
    'favoured',
    { legend: t('settings.whose'), options, quiet: true },
    side,
    (value) => {
      side = value;
      take();
    },
  );
  function take() {
    if (!points.reportValidity()) return;
    const size = Number(points.value);
    setPreference('headStart', side === 'left' ? size : 0 - size);
    for (const preset of presets.querySelectorAll('input')) {
      if (preset !== points) preset.checked = preset.value === points.value;
    }
  }
  points.addEventListener('change', take);
  presets.querySelector('.choices')?.append(points);
  return h('div.head-start', presets, sides);
}

function houseFields() {
  const bonuses = BONUSES.map((value) => ({ value, label: t(`bonus.${value}`) }));
  const actions = ACTIONS.map((value) => ({ value, label: value }));
  return h(
    'details.house',
    { open: hasHouseRules(chosenSettings()) },
    h('summary', t('house.title')),
    h(
      'div.settings-grid',
      choiceField('bonus', { legend: t('house.bonus'), options: bonuses }),
      choiceField('actions', {
        legend: t('house.actions'),
        note: t('house.actionsNote'),
        options: actions,
      }),
    ),
  );
}

/** The levels as a ladder, from the weakest, and a line on the chosen one. */
export function opponentPicker() {
  const options = OPPONENTS.map((value) => ({ value, label: t(`level.${value}`) }));
  const note = h('p.note', { role: 'status' });
  return {
    el: h(
      'div.opponents',
      choiceField('opponent', { legend: t('settings.opponent'), options }),
      note,
    ),
    update: () => fill(note, t(`level.${preference('opponent')}.note`)),
  };
}

/** `atOneScreen` says whether the player takes no side of their own. */
export function settingsPanel(atOneScreen = () => preference('opponent') === 'local') {
  const side = choiceField('side', {
    legend: t('settings.side'),
    options: SIDES.map((value) => ({
      value,
      label: t(`side.${value}`),
      note: t(`side.${value}.note`),
    })),
  });
  const fields = [
    side,
    choiceField('order', {
      legend: t('settings.order'),
      options: ORDERS.map((value) => ({
        value,
        label: t(`order.${value}`),
        note: t(`order.${value}.note`),
      })),
    }),
    h(
      'div.fields',
      choiceField('rows', {
        legend: t('settings.rows'),
        note: t('settings.rowsNote'),
        options: numbers(ROWS),
      }),
      choiceField('rounds', {
        legend: t('settings.rounds'),
        note: t('settings.roundsNote'),
        options: numbers(ROUNDS),
      }),
      headStartField(),
    ),
  ];
  const verdict = h('span', { role: 'status' });
  const el = h(
    'details.settings',
    h('summary', t('settings.title')),
    h('div.settings-grid', fields),
    houseFields(),
    h(
      'p.fairness',
      h('b', t('fair.title')),
      ' ',
      verdict,
      ' ',
      h('a', { href: '#/fair' }, t('fair.measure')),
    ),
  );
  const update = () => {
    side.disabled = atOneScreen();
    fill(verdict, fairness(atOneScreen()));
  };
  return { el, update };
}
