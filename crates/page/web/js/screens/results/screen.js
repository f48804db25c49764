// The player's results against each level.

import { ask } from '../../base/backend.js';
import { fill, h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { medalCase } from '../../parts/results/medals.js';
import { levelButton } from '../../parts/results/suggestion.js';

/** @import { Screen } from '../../base/navigation.js' */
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

/** @type {(results: Results, signal: AbortSignal) => HTMLElement} */
function resultsCard(results, signal) {
  const { levels, suggested, original, variants, house } = results;
  const played = [...levels, original, variants, house].some(isPlayed);
  const rows = [
    ...levels.map((each) =>
      countsRow(each.level, `${t(`level.${each.level}`)}${each.beaten ? ' ✓' : ''}`, each),
    ),
    isPlayed(original) && countsRow('original', t('results.original'), original),
    isPlayed(variants) && countsRow('variants', t('results.variants'), variants),
    isPlayed(house) && countsRow('house', t('house.title'), house),
  ];
  const heads = /** @type {const} */ (['level', ...COUNTS]).map((name) =>
    h('th', { scope: 'col' }, t(`results.${name}`)),
  );
  return h(
    'div.results.card',
    h('h1', t('results.title')),
    results.unreadable > 0
      ? h('p.warning', t('results.unreadable', { games: results.unreadable }))
      : !played && h('p', t('results.empty')),
    suggested && levelButton(suggested, 'move-up', signal),
    h('table', h('thead', h('tr', heads)), h('tbody', rows)),
    isPlayed(original) && medalCase(results),
    h('p.note', t('ladder.note'), ' ', t('results.note')),
    h('a.button', { href: '#/' }, t('shell.home')),
  );
}

/** @type {Screen} */
export async function resultsScreen(root, { signal }) {
  fill(root, resultsCard(await ask('results', {}, { signal }), signal));
}
