// A match of the variant against the designer's opponent.
import { ask } from '../backend.js';
import { fill, h, latestOnly, onceButton, setAttributes, svg } from '../dom.js';
import { language, t } from '../i18n.js';
import { errorText, signed } from '../words.js';

/** @import { Trial } from '../types.js' */

/** Each bar stands for so many margins, and the last ones for all beyond. */
const [BAR_POINTS, BARS_A_SIDE] = [3, 14];
const [BAR, HEIGHT] = [10, 80];

/** Draws have the bar in the middle to themselves. @param {number[]} margins */
function chart(margins) {
  const place = (/** @type {number} */ margin) =>
    Math.sign(margin) * Math.min(Math.ceil(Math.abs(margin) / BAR_POINTS), BARS_A_SIDE);
  const places = Array.from({ length: 2 * BARS_A_SIDE + 1 }, (_, index) => index - BARS_A_SIDE);
  const counts = places.map((each) => margins.filter((margin) => place(margin) === each).length);
  const x = (/** @type {number} */ each) => (each + BARS_A_SIDE) * BAR;
  const bars = places.map((each, index) => {
    const height = (HEIGHT * (counts[index] ?? 0)) / Math.max(...counts);
    return svg('rect', { x: x(each) + 1, y: HEIGHT - height, width: BAR - 2, height, 'data-sign': Math.sign(each) });
  });
  const ticks = [-10, -5, 0, 5, 10].map((each) =>
    svg('text', { x: x(each) + BAR / 2, y: HEIGHT + 13 }, each ? signed(each * BAR_POINTS) : 0),
  );
  const picture = svg(
    'svg',
    { viewBox: `0 0 ${places.length * BAR} ${HEIGHT + 16}`, 'aria-hidden': true },
    bars,
    ticks,
  );
  return h('figure.margins', picture, h('figcaption.note', t('trial.chart')));
}

/** @param {Trial} trial */
function report({ margins, score, finding }) {
  const percent = new Intl.NumberFormat(language(), { style: 'percent', minimumFractionDigits: 1 }).format;
  const count = (/** @type {number} */ sign) => margins.filter((margin) => Math.sign(margin) === sign).length;
  const figures = {
    mean: percent(score.mean),
    lower: percent(score.lower),
    upper: percent(score.upper),
    won: count(1),
    drawn: count(0),
    lost: count(-1),
  };
  return [
    finding && h('p', { 'data-finding': finding }, h('b', t(`trial.${finding}`)), ' ', t(`trial.${finding}.note`)),
    h('p', t('trial.score', figures)),
    chart(margins),
  ];
}

/** @param {AbortSignal} lifetime */
export function createTrial(lifetime) {
  const nextSignal = latestOnly(lifetime);
  const [bar, result] = [
    h('progress', { hidden: true, 'aria-label': t('trial.title') }),
    h('div.share', { role: 'status' }),
  ];
  let code = '';

  async function run() {
    const signal = nextSignal();
    /** @type {Trial | undefined} */
    let trial;
    setAttributes(bar, { value: 0, hidden: false });
    setAttributes(result, { 'aria-busy': true });
    try {
      while (!trial?.finding) {
        trial = await ask('trial', { variant: { code }, margins: trial?.margins ?? [] }, { signal, patient: true });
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
    /** A result holds for one variant only. @param {string} next */
    setVariant(next) {
      if (next === code) return;
      code = next;
      nextSignal();
      bar.hidden = true;
      fill(result);
    },
  };
}
