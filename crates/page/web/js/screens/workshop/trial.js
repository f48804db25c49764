// A match of the variant against the designer's opponent.
import { ask } from '../../base/backend.js';
import { fill, h, latestOnly, onceButton, setAttributes } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { errorText, percent } from '../../base/words.js';
import { marginChart } from '../../parts/charts/charts.js';

/** @import { Trial } from '../../base/types.js' */

/** @param {Trial} trial */
function report({ margins, score, finding }) {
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
        h('b', t(`trial.${finding}`)),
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

/** @param {AbortSignal} lifetime */
export function createTrial(lifetime) {
  const nextSignal = latestOnly(lifetime);
  const bar = h('progress', { hidden: true, 'aria-label': t('trial.title') });
  const result = h('div.share', { role: 'status' });
  let code = '';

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
          { variant: { code }, margins: trial?.margins ?? [] },
          { signal, patient: true },
        );
        setAttributes(bar, { value: trial.margins.length, max: trial.total });
        fill(result, report(trial));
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
    el: [bar, result],
    /**
     * A result holds for one variant only.
     * @param {string} next
     */
    setVariant(next) {
      if (next === code) return;
      code = next;
      nextSignal();
      bar.hidden = true;
      fill(result);
    },
  };
}
