// The fairness meter: a level plays itself under one setting, or under two side by side.
import { ask } from '../../base/backend.js';
import { LEVELS } from '../../base/catalogue.js';
import { button, fill, h, latestOnly, onceButton, setAttributes } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { errorText, headStartText, houseText } from '../../base/words.js';
import { designerTabs } from '../../parts/designer/frame.js';
import { textField } from '../../parts/links/copy.js';
import { linkBox } from '../../parts/links/link-box.js';
import { startGame } from '../../parts/settings/settings.js';
import { openDialog } from '../../parts/shell/dialog.js';
import { selectField } from '../../parts/shell/fields.js';
import { problemScreen } from '../../parts/shell/notices.js';
import { CHOICES, firstPlan, NAMES, readPlan, routeOf, USUAL_GAMES } from './plan.js';
import { postLine, report, verdictText } from './report.js';

/** @import { Plan, Setting } from './plan.js' */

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

/** @type {(root: HTMLElement, plan: Plan, signal: AbortSignal) => () => void} */
function showMeter(root, plan, signal) {
  const nextSignal = latestOnly(signal);
  const [common, columns] = [h('div.field-pairs'), h('div.meter-columns')];
  const progress = h('progress', { hidden: true, 'aria-label': t('fair.title') });
  const verdict = h('p.meter-verdict', { role: 'status' });
  const run = onceButton(() => (progress.hidden ? measure() : stop()), {
    class: 'button primary',
    'data-action': 'measure',
  });
  const compare = button({ 'data-action': 'compare', onclick: toggleSecond });
  const share = button({ 'data-action': 'share', onclick: showLine }, t('meter.share'));
  /** @type {import('../../base/types.js').Meter[]} */
  let found = [];
  /** @type {HTMLElement[]} */
  let places = [];

  /** @param {boolean} isOn */
  function setRunning(isOn) {
    progress.hidden = !isOn;
    fill(run, t(isOn ? 'meter.stop' : 'meter.run'));
    share.hidden = isOn || found.length < plan.settings.length;
    setAttributes(columns, { 'aria-busy': isOn });
  }

  function stop() {
    nextSignal();
    setRunning(false);
  }

  /** Figures hold for one plan only. */
  function forget() {
    found = [];
    stop();
    for (const el of [verdict, ...places]) fill(el);
  }

  function toggleSecond() {
    const [first] = plan.settings;
    if (first) plan.settings = plan.settings.length > 1 ? [first] : [first, { ...first }];
    draw();
  }

  function showLine() {
    const lines = plan.settings.flatMap((setting, at) =>
      found[at] ? postLine(setting, found[at].figures, plan.level) : [],
    );
    const games = found[0]?.figures.games ?? plan.games;
    const field = (/** @type {string} */ link) =>
      textField(
        [...lines, verdict.textContent, link].filter(Boolean).join('\n'),
        t('share.tab.link'),
      );
    openDialog(t('meter.share'), h('div.sharing', linkBox(routeOf({ ...plan, games }), field)));
  }

  /** @type {(setting: Setting, headStart: number) => HTMLElement | false} */
  function applyButton(setting, headStart) {
    const apply = () => {
      setting.headStart = headStart;
      draw();
      measure();
    };
    return (
      headStart !== setting.headStart &&
      onceButton(apply, { 'data-action': 'apply' }, t('meter.apply'))
    );
  }

  async function measure() {
    forget();
    const [signal, { level, games, seed, settings }] = [nextSignal(), plan];
    history.replaceState(null, '', `#${routeOf(plan)}`);
    setAttributes(progress, { value: 0, max: games });
    setRunning(true);
    try {
      while (progress.value < games) {
        const part = (/** @type {Setting} */ setting, /** @type {number} */ at) => {
          const fields = {
            settings: { ...setting, opponent: level },
            seed,
            games,
            ledger: found[at]?.ledger ?? null,
          };
          return ask('meter', fields, { signal, patient: true });
        };
        const isFirst = found.length === 0;
        found = await Promise.all(settings.map(part));
        for (const [at, { figures }] of found.entries()) {
          const [place, setting] = [places[at], settings[at]];
          if (place && setting)
            fill(place, report(figures, level, applyButton(setting, figures.evenest.headStart)));
          progress.value = figures.games;
        }
        if (isFirst) places[0]?.scrollIntoView();
      }
      const [one, other] = found.map(({ ledger }) => ledger);
      if (one && other)
        fill(verdict, verdictText(await ask('compare', { one, other }, { signal }), level));
    } catch (error) {
      if (signal.aborted) return;
      fill(verdict, h('span.fault', errorText(error)));
    }
    setRunning(false);
  }

  /** @type {(setting: Setting, at: number) => HTMLElement} */
  function column(setting, at) {
    const house = h('p.note', houseText(setting));
    const fields = NAMES.map((key) => {
      const [label, name] = wording()[key];
      const onChange = (/** @type {string | number} */ value) => {
        fill(house, houseText(Object.assign(setting, { [key]: value })));
        forget();
      };
      const field = selectField(label, {
        values: CHOICES[key],
        value: setting[key],
        name,
        onChange,
      });
      setAttributes(field, { 'data-field': key });
      return field;
    });
    const start = () => startGame({ ...setting, opponent: plan.level }, signal);
    const play = onceButton(start, { 'data-action': 'play-setting' }, t('meter.play'));
    const title = h(
      'h2',
      t(plan.settings.length > 1 ? 'meter.setting' : 'settings.title', { letter: at ? 'B' : 'A' }),
    );
    return h('section.card.panel', title, h('div.field-pairs', fields), house, places[at], play);
  }

  function drawCommon() {
    const level = selectField(t('meter.level.title'), {
      values: LEVELS,
      value: plan.level,
      name: (level) => t(`level.${level}`),
      onChange(level) {
        Object.assign(plan, { level, games: USUAL_GAMES[level] });
        for (const option of games.querySelectorAll('option'))
          option.selected = option.value === String(plan.games);
        forget();
      },
    });
    const games = selectField(t('meter.games'), {
      values: [...new Set([...GAMES, plan.games])].sort((a, b) => a - b),
      value: plan.games,
      onChange(games) {
        plan.games = games;
        forget();
      },
    });
    fill(common, level, games);
  }

  function draw() {
    places = plan.settings.map(() => h('div.meter-report'));
    fill(columns, plan.settings.map(column));
    fill(compare, t(plan.settings.length > 1 ? 'meter.single' : 'meter.compare'));
    forget();
  }

  const head = h('section.card.panel', h('h1', t('fair.title')), h('p', t('meter.note')), common);
  const bar = h(
    'div.card.panel.meter-bar',
    verdict,
    progress,
    h('div.button-row', run, compare, share),
  );
  fill(root, designerTabs('fair'), h('div.meter', head, columns, bar));
  drawCommon();
  draw();
  return measure;
}

/**
 * An address with a plan runs it.
 * @type {import('../../base/navigation.js').Screen}
 */
export function fairnessScreen(root, { params: [linked], signal }) {
  const plan = linked ? readPlan(linked) : firstPlan();
  if (!plan) return problemScreen(root, t('meter.badLink'));
  const measure = showMeter(root, plan, signal);
  if (linked) measure();
}
