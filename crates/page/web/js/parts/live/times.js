// A clock's times: in words, and as a field.
import { CLOCK_SECONDS } from '../../base/catalogue.js';
import { h } from '../../base/dom.js';
import { language, t } from '../../base/i18n.js';
import { radioGroup } from '../shell/fields.js';

/** @import { Times } from '../../base/types.js' */

/** @type {Record<string, Times>} */
const PRESETS = {
  quick: { seconds: 120, increment: 5 },
  short: { seconds: 180, increment: 5 },
  middle: { seconds: 300, increment: 10 },
  long: { seconds: 900, increment: 30 },
};

/**
 * A duration in words, in the largest unit that divides it.
 * @param {number} seconds
 */
function span(seconds) {
  const units = Object.entries({ day: 86_400, hour: 3600, minute: 60, second: 1 });
  const fitting = units.find(([, size]) => seconds >= size && seconds % size === 0);
  const [unit, size] = fitting ?? ['second', 1];
  return (seconds / size).toLocaleString(language(), { style: 'unit', unit });
}

/** @param {Times} times */
export const timesText = ({ seconds, increment }) =>
  t(increment > 0 ? 'clock.terms' : 'clock.plainTerms', {
    time: span(seconds),
    increment: span(increment),
  });

/**
 * What a clock shows. It reads 0:00 only once it has run out.
 * @param {number} ms
 */
export function reading(ms) {
  const all = Math.ceil(Math.max(ms, 0) / 1000);
  const days = Math.floor(all / 86_400);
  const hours = Math.floor(all / 3600) % 24;
  const minutes = Math.floor(all / 60) % 60;
  const padded = (/** @type {number} */ part) => String(part).padStart(2, '0');
  const time = `${all >= 3600 ? `${hours}:${padded(minutes)}` : minutes}:${padded(all % 60)}`;
  return days > 0 ? `${span(days * 86_400)} ${time}` : time;
}

/** @param {Times | null} initial */
export function clockField(initial) {
  const [, most = 0] = CLOCK_SECONDS;
  const minutes = h('input.field-input', {
    type: 'number',
    name: 'minutes',
    min: 0.25,
    max: most / 60,
    step: 0.25,
    value: initial ? initial.seconds / 60 : 10,
    required: true,
  });
  const increment = h('input.field-input', {
    type: 'number',
    name: 'increment',
    min: 0,
    max: most,
    value: initial ? initial.increment : 15,
  });
  const own = h(
    'fieldset.field-pairs',
    h('label.labelled', h('span', t('clock.minutes')), minutes),
    h('label.labelled', h('span', t('clock.increment')), increment),
  );
  const presets = Object.entries(PRESETS).map(([value, { seconds, increment }]) => ({
    value,
    label: `${seconds / 60}+${increment}`,
  }));
  const options = [
    { value: 'none', label: t('clock.none') },
    ...presets,
    { value: 'own', label: t('clock.own') },
  ];
  let chosen = '';
  /** @param {string} value */
  function choose(value) {
    chosen = value;
    own.hidden = value !== 'own';
    own.disabled = value !== 'own';
  }
  const [preset = 'own'] =
    Object.entries(PRESETS).find(
      ([, times]) => times.seconds === initial?.seconds && times.increment === initial.increment,
    ) ?? [];
  choose(initial ? preset : 'none');
  const el = radioGroup(
    'clock',
    { legend: t('clock.title'), note: t('clock.note'), options },
    chosen,
    choose,
  );
  el.classList.add('clock-field');
  el.append(own);
  const read = () =>
    chosen === 'own'
      ? { seconds: Math.round(60 * Number(minutes.value)), increment: Number(increment.value) }
      : PRESETS[chosen];
  return { el, read };
}
