// A match of the variant against one of the quick levels.

import { ask } from '../../base/backend.js';
import { TRIAL_LEVELS } from '../../base/catalogue.js';
import { fill, h, latestOnly, onceButton, setAttributes } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { errorText, percent } from '../../base/words.js';
import { marginChart } from '../../parts/charts/charts.js';
import { radioGroup } from '../../parts/shell/fields.js';

/** @import { Level, Trial } from '../../base/types.js' */

/** @type {(trial: Trial, opponent: Level) => import('../../base/dom.js').Child[]} */
function report({ margins, score, finding }, opponent) {
  const count = (/** @type {number} */ sign) =>
    margins.filter((margin) => Math.sign(margin) === sign).length;
  const figures = {
    mean: percent(score.mean),
    lower: percent(score.lower),
    upper: percent(score.upper),
    won: count(1),
    drawn: count(0),
    lost: count(-1),
  };
  return [
    finding &&
      h(
        'p',
        { 'data-finding': finding },
        h('b', t(`trial.${finding}`, { name: t(`level.${opponent}`) })),
        ' ',
        t(`trial.${finding}.note`),
      ),
    h('p', t('trial.score', figures)),
    marginChart(
      margins.map((margin) => [margin, 1]),
      t('trial.chart'),
    ),
  ];
}

/**
 * @param {Level} first The opponent that is chosen at first.
 * @param {AbortSignal} lifetime
 */
export function createTrial(first, lifetime) {
  const nextSignal = latestOnly(lifetime);
  const bar = h('progress', { hidden: true, 'aria-label': t('trial.title') });
  const result = h('div.share', { role: 'status' });
  let code = '';
  let opponent = first;

  /** A result holds for one variant and one opponent only. */
  function clear() {
    nextSignal();
    bar.hidden = true;
    fill(result);
  }

  const options = TRIAL_LEVELS.map((value) => ({ value, label: t(`level.${value}`) }));
  const opponents = radioGroup(
    'against',
    { legend: t('trial.against'), options },
    first,
    (level) => {
      opponent = level;
      clear();
    },
  );

  async function run() {
    const signal = nextSignal();
    /** @type {Trial | undefined} */
    let trial;
    setAttributes(bar, { value: 0, hidden: false });
    setAttributes(result, { 'aria-busy': true });
    try {
      while (!trial?.finding) {
        trial = await ask(
          'trial',
          { variant: { code }, opponent, margins: trial?.margins ?? [] },
          { signal, patient: true },
        );
        setAttributes(bar, { value: trial.margins.length, max: trial.total });
        fill(result, report(trial, opponent));
      }
    } catch (error) {
      if (signal.aborted) return;
      fill(result, h('p.fault', errorText(error)));
    }
    bar.hidden = true;
    setAttributes(result, { 'aria-busy': false });
  }

  return {
    button: onceButton(run, { 'data-action': 'trial' }, t('trial.run')),
    run,
    opponents,
    el: [bar, result],
    /** @param {string} next */
    setVariant(next) {
      if (next === code) return;
      code = next;
      clear();
    },
  };
}
