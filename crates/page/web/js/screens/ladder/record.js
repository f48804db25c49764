// The player's results against each level.

import { h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { medalCase } from '../../parts/results/medals.js';

/** @import { Counts, Results } from '../../base/types.js' */

const COUNTS = /** @type {const} */ (['won', 'drawn', 'lost', 'assisted']);

/** @type {(name: string, label: string, results: Counts) => HTMLElement} */
function countsRow(name, label, results) {
  return h(
    'tr',
    { 'data-level': name },
    h('th', { scope: 'row' }, label),
    COUNTS.map((count) =>
      h('td', { 'data-count': count, 'data-none': results[count] === 0 }, results[count]),
    ),
  );
}

/** @param {Counts} counts */
const isPlayed = (counts) => COUNTS.some((count) => counts[count] > 0);

/** @param {Results} results */
export function recordCard(results) {
  const { levels, original, variants, house } = results;
  const played = [...levels, original, variants, house].some(isPlayed);
  const rows = [
    ...levels.map((each) => countsRow(each.level, t(`level.${each.level}`), each)),
    isPlayed(original) && countsRow('original', t('results.original'), original),
    isPlayed(variants) && countsRow('variants', t('results.variants'), variants),
    isPlayed(house) && countsRow('house', t('house.title'), house),
  ];
  const heads = /** @type {const} */ (['level', ...COUNTS]).map((name) =>
    h('th', { scope: 'col' }, t(`results.${name}`)),
  );
  return h(
    'section.results.card',
    h('h2', t('results.title')),
    results.unreadable > 0
      ? h('p.warning', t('results.unreadable', { games: results.unreadable }))
      : !played && h('p', t('results.empty')),

    h('table', h('thead', h('tr', heads)), h('tbody', rows)),
    isPlayed(original) && medalCase(results),
    h('p.note', t('ladder.note'), ' ', t('results.note')),
  );
}
