// The fairness meter: a level plays itself under one setting, or under two side by side.

import { ask } from '../../base/backend.js';
import { LEVELS } from '../../base/catalogue.js';
import { button, fill, h, latestOnly, onceButton, setAttributes } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { addressWriter } from '../../base/navigation.js';
import { errorText, headStartText, houseText, settingsText } from '../../base/words.js';
import { designerTabs } from '../../parts/designer/frame.js';
import { textField } from '../../parts/links/copy.js';
import { linkBox } from '../../parts/links/link-box.js';
import {
  CHOICES,
  firstPlan,
  NAMES,
  readPlan,
  routeOf,
  settingWith,
  USUAL_GAMES,
} from '../../parts/settings/meter-plan.js';
import { startGame } from '../../parts/settings/start.js';
import { openDialog } from '../../parts/shell/dialog.js';
import { selectField } from '../../parts/shell/fields.js';
import { problemScreen } from '../../parts/shell/notices.js';
import { postLine, report, verdictText, winsList } from './report.js';

/** @import { Screen } from '../../base/navigation.js' */
/** @import { Meter } from '../../base/types.js' */
/** @import { Plan, Setting } from '../../parts/settings/meter-plan.js' */

const GAMES = [20, 100, 200, 1000, 10_000];

/**
 * Each field's label, and the words for its values.
 * @type {() => Record<keyof Setting, [string, (value: any) => string]>}
 */
const wording = () => ({
  order: [t('settings.order'), (/** @type {Setting['order']} */ order) => t(`order.${order}`)],
  rows: [t('settings.rows'), String],
  rounds: [t('settings.rounds'), String],
  bonus: [t('house.bonus'), (/** @type {Setting['bonus']} */ bonus) => t(`bonus.${bonus}`)],
  actions: [t('house.actions'), String],
  headStart: [
    t('settings.headStart'),
    (lead) =>
      lead ? `${t(lead > 0 ? 'side.left' : 'side.right')} +${Math.abs(lead)}` : headStartText(0),
  ],
});

/**
 * The state of the screen.
 * @typedef {object} MeterScreen
 * @property {Plan} plan
 * @property {Meter[]} found The figures so far, for each setting.
 * @property {HTMLElement[]} reports Where each setting's figures are drawn.
 * @property {ReturnType<typeof createControls>} controls
 * @property {(address: string) => void} setAddress
 * @property {() => AbortSignal} nextSignal Stops the measurement that is running.
 * @property {AbortSignal} signal Aborts when the screen is left.
 */

/** @param {Record<'onRun' | 'onCompare' | 'onShare', () => void>} actions */
function createControls({ onRun, onCompare, onShare }) {
  return {
    answers: h('div.meter-answers'),
    columns: h('div.meter-columns'),
    bar: h('progress', { hidden: true, 'aria-label': t('fair.title') }),
    verdict: h('p.meter-verdict', { role: 'status' }),
    run: onceButton(onRun, { class: 'button primary', 'data-action': 'measure' }),
    compare: button({ 'data-action': 'compare', onclick: onCompare }),
    share: button({ 'data-action': 'share', onclick: onShare }, t('meter.share')),
  };
}

/** @type {(meter: MeterScreen, isRunning: boolean) => void} */
function setRunning({ controls, found, plan }, isRunning) {
  controls.bar.hidden = !isRunning;
  fill(controls.run, t(isRunning ? 'meter.stop' : 'meter.run'));
  controls.share.hidden = isRunning || found.length < plan.settings.length;
  setAttributes(controls.columns, { 'aria-busy': isRunning });
}

/** @param {MeterScreen} meter */
function stop(meter) {
  meter.nextSignal();
  setRunning(meter, false);
}

/**
 * Call it whenever the plan changes.
 * @param {MeterScreen} meter
 */
function clearFigures(meter) {
  meter.found = [];
  stop(meter);
  for (const el of [meter.controls.verdict, ...meter.reports]) fill(el);
  drawAnswers(meter);
  meter.setAddress(`#${routeOf(meter.plan)}`);
}

/**
 * The name that the game has for a setting, if any.
 * @param {Setting} setting
 */
function knownName(setting) {
  const equals = (/** @type {Setting} */ other) =>
    NAMES.every((key) => other[key] === setting[key]);
  if (equals(settingWith())) return t('meter.usual');
  return equals(settingWith({ order: 'left-first' })) && t('home.original');
}

/** @type {(plan: Plan, at: number) => string} */
const letterOf = ({ settings }, at) => (settings.length > 1 ? 'AB'.charAt(at) : '');

/**
 * Who wins under each setting. It stands above all else.
 * @param {MeterScreen} meter
 */
function drawAnswers({ plan, found, controls }) {
  const answers = plan.settings.map((setting, at) => {
    const name = knownName(setting) || settingsText(setting, setting.headStart);
    const wins = found[at]?.figures.wins;
    return h(
      'div',
      h('h2', [letterOf(plan, at), name].filter(Boolean).join(': ')),
      wins ? winsList(wins) : h('div.wins', h('div.wins-bar'), h('p.note', t('meter.notYet'))),
    );
  });
  fill(controls.answers, answers);
}

/** @param {MeterScreen} meter */
function toggleSecondSetting(meter) {
  const { settings } = meter.plan;
  const [first] = settings;
  if (first) meter.plan.settings = settings.length > 1 ? [first] : [first, { ...first }];
  drawColumns(meter);
}

/** @param {MeterScreen} meter */
function shareFigures({ plan, found, controls }) {
  const lines = plan.settings.flatMap((setting, at) =>
    found[at] ? postLine(setting, found[at].figures, plan.level) : [],
  );
  const games = found[0]?.figures.games ?? plan.games;
  /** @param {string} link */
  function field(link) {
    const text = [...lines, controls.verdict.textContent, link].filter(Boolean).join('\n');
    return textField(text, t('share.tab.link'));
  }
  openDialog(t('meter.share'), h('div.sharing', linkBox(routeOf({ ...plan, games }), field)));
}

/**
 * Offers to measure again with this head start.
 * @type {(meter: MeterScreen, setting: Setting, headStart: number) => HTMLElement | null}
 */
function applyButton(meter, setting, headStart) {
  if (headStart === setting.headStart) return null;
  function apply() {
    setting.headStart = headStart;
    drawColumns(meter);
    measure(meter);
  }
  return onceButton(apply, { 'data-action': 'apply' }, t('meter.apply'));
}

/**
 * Has some more games played under each setting.
 * @param {MeterScreen} meter
 * @param {AbortSignal} signal
 */
function playBatch({ plan, found }, signal) {
  const { level, seed, games } = plan;
  const requests = plan.settings.map((setting, at) => {
    const settings = { ...setting, opponent: level };
    const ledger = found[at]?.ledger ?? null;
    return ask('meter', { settings, seed, games, ledger }, { signal, patient: true });
  });
  return Promise.all(requests);
}

/** @param {MeterScreen} meter */
function drawFigures(meter) {
  const { plan, found, reports, controls } = meter;
  drawAnswers(meter);
  for (const [at, { figures }] of found.entries()) {
    const place = reports[at];
    const setting = plan.settings[at];
    if (place && setting) {
      const apply = applyButton(meter, setting, figures.evenest.headStart);
      fill(place, report(figures, plan.level, apply));
    }
    controls.bar.value = figures.games;
  }
}

/** @param {MeterScreen} meter */
async function measure(meter) {
  const { bar, verdict } = meter.controls;
  const { level, games } = meter.plan;
  clearFigures(meter);
  const signal = meter.nextSignal();

  setAttributes(bar, { value: 0, max: games });
  setRunning(meter, true);
  scrollTo(0, 0);
  try {
    while (bar.value < games) {
      meter.found = await playBatch(meter, signal);
      drawFigures(meter);
    }
    const [one, other] = meter.found.map(({ ledger }) => ledger);
    if (one && other) {
      const differences = await ask('compare', { one, other }, { signal });
      fill(verdict, verdictText(differences, level));
    }
  } catch (error) {
    if (signal.aborted) return;
    fill(verdict, h('span.fault', errorText(error)));
  }
  setRunning(meter, false);
}

/** @type {(meter: MeterScreen, setting: Setting, at: number) => HTMLElement} */
function settingColumn(meter, setting, at) {
  const { plan, signal } = meter;
  const house = h('p.note', houseText(setting));
  const fields = NAMES.map((key) => {
    const [label, name] = wording()[key];
    /** @param {string | number} value */
    function onChange(value) {
      Object.assign(setting, { [key]: value });
      fill(house, houseText(setting));
      clearFigures(meter);
    }
    const field = selectField(label, { values: CHOICES[key], value: setting[key], name, onChange });
    setAttributes(field, { 'data-field': key });
    return field;
  });
  const start = () =>
    startGame({ ...setting, side: 'left', opponent: plan.level, leadStays: true }, signal);
  const title = plan.settings.length > 1 ? 'meter.setting' : 'settings.title';
  return h(
    'section.card.panel',
    h('h2', t(title, { letter: letterOf(plan, at) })),
    h('div.field-pairs', fields),
    house,
    meter.reports[at],
    onceButton(start, { 'data-action': 'play-setting' }, t('meter.play')),
  );
}

/** @param {MeterScreen} meter */
function drawColumns(meter) {
  const { plan, controls } = meter;
  meter.reports = plan.settings.map(() => h('div.meter-report'));
  const columns = plan.settings.map((setting, at) => settingColumn(meter, setting, at));
  fill(controls.columns, columns);
  fill(controls.compare, t(plan.settings.length > 1 ? 'meter.single' : 'meter.compare'));
  clearFigures(meter);
}

/**
 * The level and the number of games, which hold for both settings.
 * @param {MeterScreen} meter
 */
function commonFields(meter) {
  const { plan } = meter;
  const levelField = selectField(t('meter.level.title'), {
    values: LEVELS,
    value: plan.level,
    name: (level) => t(`level.${level}`),
    onChange(level) {
      plan.level = level;
      plan.games = USUAL_GAMES[level];
      for (const option of gamesField.querySelectorAll('option')) {
        option.selected = option.value === String(plan.games);
      }
      clearFigures(meter);
    },
  });
  const gamesField = selectField(t('meter.games'), {
    values: [...new Set([...GAMES, plan.games])].sort((a, b) => a - b),
    value: plan.games,
    onChange(games) {
      plan.games = games;
      clearFigures(meter);
    },
  });
  return h('div.field-pairs', levelField, gamesField);
}

/** @type {(root: HTMLElement, plan: Plan, signal: AbortSignal) => MeterScreen} */
function showMeter(root, plan, signal) {
  const controls = createControls({
    onRun() {
      if (controls.bar.hidden) measure(meter);
      else stop(meter);
    },
    onCompare: () => toggleSecondSetting(meter),
    onShare: () => shareFigures(meter),
  });
  /** @type {MeterScreen} */
  const meter = {
    plan,
    found: [],
    reports: [],
    controls,
    setAddress: addressWriter(signal),
    nextSignal: latestOnly(signal),
    signal,
  };
  const { answers, columns, verdict, bar, run, compare, share } = controls;
  const head = h(
    'section.card.panel',
    h('h1', t('fair.title')),
    answers,
    verdict,
    h('p.note', t('meter.note')),
    commonFields(meter),
  );
  const foot = h('div.card.panel.meter-bar', bar, h('div.button-row', run, compare, share));
  fill(root, designerTabs('fair'), h('div.meter', head, columns, foot));
  drawColumns(meter);
  return meter;
}

/** @type {Screen} */
export function fairnessScreen(root, { params: [linked], signal }) {
  const plan = linked ? readPlan(linked) : firstPlan();
  if (!plan) return problemScreen(root, t('meter.badLink'));
  measure(showMeter(root, plan, signal));
}
