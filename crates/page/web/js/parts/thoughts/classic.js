// Spells out the classic opponent's scan and simulation.

import { h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { signed, stepText } from '../../base/words.js';
import { unitArt } from '../art/art.js';

/** @import { Choice, RatedUnit, Scan, Thoughts } from '../../base/types.js' */
/** @import { Mark } from '../board/board.js' */
/** @typedef {Thoughts & {kind: 'classic'}} Classic */

/** @type {(label: string, value: string | number) => HTMLElement} */
const sum = (label, value) => h('li', h('span', label), h('b', value));

/** @type {(scan: Scan) => Mark[]} */
export const ratingMarks = ({ units, enemies }) => [
  ...units.map(({ cell, class: kind, rating }) => ({
    cell,
    kind: `rating-${kind}`,
    text: String(rating),
    label: `${t(`class.${kind}`)}, ${t('thoughts.rating', { rating })}`,
  })),
  ...enemies.map(({ cell, rating }) => ({
    cell,
    kind: 'rating-disadvantaged',
    text: signed(rating),
    label: `${t('term.enemy_through')}, ${t('thoughts.rating', { rating })}`,
  })),
];

/** @type {(unit: RatedUnit, thoughts: Pick<Classic, 'units' | 'side'>) => HTMLElement} */
function explainUnit(unit, { units, side }) {
  const element = units[unit.cell];
  const terms = unit.terms.map(({ merit, column, times, each }) => {
    const label =
      column === 'always' ? t(`term.${merit}`) : `${t(`term.${merit}`)}, ${t(`term.${column}`)}`;
    return sum(label, times === 1 ? signed(each) : `${times} × ${signed(each)}`);
  });
  const summary = h(
    'summary',
    element && unitArt(element, side),
    h('span', `${unit.cell} · ${t(`class.${unit.class}`)}`),
    h('b', unit.rating),
  );
  return h('details.reason', summary, h('ul.sums', terms));
}

/**
 * All that a scan's total is the sum of.
 * @type {(scan: Scan, thoughts: Pick<Classic, 'units' | 'side'>) => HTMLElement[]}
 */
export function explainScan({ units, enemies }, thoughts) {
  const through = enemies.map(({ cell, rating }) =>
    sum(`${cell} · ${t('term.enemy_through')}`, signed(rating)),
  );
  return [
    ...units.map((unit) => explainUnit(unit, thoughts)),
    ...(through.length > 0 ? [h('ul.sums.enemies', through)] : []),
  ];
}

/** @param {Choice} choice */
function explainChoice({ step, before, rating, considered, tied, best }) {
  const why = [
    t('thoughts.best', { options: considered, before, rating }),
    tied > 1 && t('thoughts.tied', { tied }),
    rating < before && t('thoughts.worse'),
  ];
  return h(
    'details.reason',
    h(
      'summary',
      h('span', stepText(step), h('small', why.filter(Boolean).join(' '))),
      h('b', signed(rating - before)),
    ),
    h(
      'ul.sums',
      best.map((option) => sum(stepText(option.step), option.rating)),
    ),
  );
}

/** @param {Classic} thoughts */
export function explainClassic(thoughts) {
  return [
    h('p.note', t('thoughts.intro')),
    h('h3', t('thoughts.steps', { round: thoughts.round })),
    ...thoughts.choices.map(explainChoice),
    h('h3', t('thoughts.scan', { total: thoughts.scan.total })),
    ...explainScan(thoughts.scan, thoughts),
    h('p.note', t('thoughts.classes')),
  ];
}
