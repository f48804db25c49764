// The verdict's five answers in words. Each figure knows the address of its evidence.

import { language, t } from '../../base/i18n.js';
import { signed } from '../../base/words.js';
import { FIGURES } from '../../parts/designer/figures.js';
import { planOf, routeOf, settingWith } from '../../parts/settings/meter-plan.js';

/** @import { Level, Order } from '../../base/types.js' */
/** @typedef {{text: string, href: string}} Figure */
/** @typedef {(string | Figure)[]} Sentence */

/** @param {number} share */
const wholePercent = (share) => share.toLocaleString(language(), { style: 'percent' });

/** @type {(match: {code: string, opponent: Level, score: number}) => Figure} */
export const scoreOf = ({ code, opponent, score }) => ({
  text: wholePercent(score),
  href: `#/trial/${code}/${opponent}`,
});

/** @type {(level: Level, order: Order, rounds?: number) => string} */
const measurement = (level, order, rounds) =>
  `#${routeOf(planOf(level, { ...settingWith({ order }), ...(rounds && { rounds }) }))}`;

/** @type {(sides: (typeof FIGURES.sides)[number]) => Figure} */
export const winsOf = ({ order, left, right }) => ({
  text: `${Math.round(100 * left)}\u00a0:\u00a0${Math.round(100 * right)}`,
  href: measurement('classic', order),
});

/** @type {(value: (typeof FIGURES.values)[number]) => Figure} */
export function marginOf({ order, rounds, margin, isProved }) {
  const whole = Math.round(margin);
  return {
    text: `${isProved ? '' : '≈\u00a0'}${whole === 0 ? 0 : signed(whole)}`,
    href: measurement('master', order, rounds),
  };
}

/**
 * A text whose placeholders are figures.
 * @type {(key: import('../../base/i18n.js').TextKey, figures: Record<string, Figure>) => Sentence}
 */
export function sentence(key, figures) {
  const marked = Object.fromEntries(Object.keys(figures).map((name) => [name, `|${name}|`]));
  const pieces = t(key, marked).split('|');
  return pieces.map((piece, index) => (index % 2 === 0 ? piece : (figures[piece] ?? '')));
}

/** @param {Sentence} words */
export const plain = (words) =>
  words.map((piece) => (typeof piece === 'string' ? piece : piece.text)).join('');

export const QUESTIONS = /** @type {const} */ (['mine', 'good', 'weak', 'better', 'fair']);

/** @returns {Record<(typeof QUESTIONS)[number], Sentence>} */
export const answers = () => ({
  mine: sentence('verdict.mine.answer', {
    readings: { text: t('verdict.readings'), href: '#/rules' },
  }),
  good: sentence('verdict.good.answer', {
    novice: scoreOf(FIGURES.novice),
    adept: scoreOf(FIGURES.adept),
  }),
  weak: sentence('verdict.weak.answer', {}),
  better: sentence('verdict.better.answer', {
    line: scoreOf(FIGURES.oneLine),
    best: scoreOf(FIGURES.best),
  }),
  fair: sentence('verdict.fair.answer', {}),
});

/** The values of each order's short games, from the shortest. */
export const valueRows = () =>
  /** @type {const} */ (['left-first', 'alternating']).map((order) => ({
    name: t(order === 'alternating' ? 'order.alternating' : 'home.original'),
    values: FIGURES.values.filter((value) => value.order === order),
  }));

/** @param {Order} order */
export const orderName = (order) =>
  t(order === 'alternating' ? 'verdict.alternating' : `reading.${order}`);

/** All of it, as a post for a forum. */
export function verdictText() {
  const said = answers();
  const habits = FIGURES.habits.map(
    (habit) => `– ${t(`habit.${habit.name}`)} ${t('verdict.mended')} ${scoreOf(habit).text}`,
  );
  const sides = FIGURES.sides.map((each) => `– ${orderName(each.order)}: ${winsOf(each).text}`);
  const values = valueRows().map(({ name, values }) => {
    const each = values.map((value) =>
      t('verdict.after', { rounds: value.rounds, margin: marginOf(value).text }),
    );
    return `– ${name}: ${each.join(', ')}`;
  });
  /** @type {Partial<Record<(typeof QUESTIONS)[number], string[]>>} */
  const details = { weak: habits, fair: [...sides, t('verdict.proved'), ...values] };
  const blocks = QUESTIONS.map((name) =>
    [`${t(`verdict.${name}`)} ${plain(said[name])}`, ...(details[name] ?? [])].join('  \n'),
  );
  return [`Feldzug · ${t('designer.title')}`, ...blocks, t('verdict.method')].join('\n\n');
}
