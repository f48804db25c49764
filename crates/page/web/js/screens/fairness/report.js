// The meter's figures in words and charts. Each names the level that it holds for.
import { SIDES } from '../../base/catalogue.js';
import { h } from '../../base/dom.js';
import { language, t } from '../../base/i18n.js';
import { headStartText, percent, settingsText } from '../../base/words.js';
import { leadChart, marginChart } from '../../parts/charts/charts.js';

/** @import { Child } from '../../base/dom.js' */
/** @import { Differences, Figures, Level, Wins } from '../../base/types.js' */
/** @import { Setting } from '../../parts/settings/meter-plan.js' */

/** @param {number} points */
const lead = (points) =>
  points
    .toLocaleString(language(), {
      signDisplay: 'exceptZero',
      minimumFractionDigits: 1,
      maximumFractionDigits: 1,
    })
    .replace('-', '−');

/** @param {Wins} wins */
const shares = ({ left, right }) => ({ left: percent(left.mean), right: percent(right.mean) });

/** @param {Wins} wins */
export function winsList(wins) {
  const bars = SIDES.map((side) => {
    const bar = h('span', { 'data-side': side });
    bar.style.setProperty('width', `${100 * wins[side].mean}%`);
    return bar;
  });
  const lines = SIDES.map((side) => {
    const { mean, lower, upper } = wins[side];
    const share = h('b', t('meter.wins', { side: t(`side.${side}`), share: percent(mean) }));
    const range = h('small', t('meter.range', { lower: percent(lower), upper: percent(upper) }));
    return h('p', { 'data-wins': side }, share, range);
  });
  return h('div.wins', h('div.wins-bar', bars), lines);
}

/**
 * `apply` is the button that takes the head start.
 * @type {(
 *   figures: Figures,
 *   level: Level,
 *   apply: Child,
 * ) => Child[]}
 */
export function report({ games, margin, margins, leads, halfTime, evenest }, level, apply) {
  const name = t(`level.${level}`);
  const turned = { name, ...halfTime, share: percent(halfTime.turned / halfTime.led) };
  const headStart = evenest.headStart ? headStartText(evenest.headStart) : t('meter.noLead');
  return [
    h('h3', { 'data-games': games }, t('meter.played', { name, games })),
    marginChart(margins, t('meter.margins', { name, margin: lead(margin) })),
    leadChart(leads, lead, t('meter.leads', { name })),
    halfTime.round > 0 && h('p', t(halfTime.led > 0 ? 'meter.turned' : 'meter.level', turned)),
    h(
      'p',
      { 'data-evenest': evenest.headStart },
      t('meter.evenest', { name, headStart, ...shares(evenest.wins) }),
    ),
    apply,
  ];
}

/** @type {(differences: Differences, level: Level) => string} */
export function verdictText({ wins, margin }, level) {
  const values = { name: t(`level.${level}`) };
  if (wins) return t('meter.differ.wins', values);
  return t(margin ? 'meter.differ.margin' : 'meter.differ.not', values);
}

/** @type {(setting: Setting, figures: Figures, level: Level) => string} */
export function postLine(setting, { games, wins, margin }, level) {
  const terms = settingsText(setting, setting.headStart).replace(/\.$/, '');
  const name = t(`level.${level}`);
  return t('meter.line', { terms, name, games, margin: lead(margin), ...shares(wins) });
}
