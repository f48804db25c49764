// The player's results against each level.

import { backend } from '../backend.js';
import { fill, h } from '../dom.js';
import { t } from '../i18n.js';
import { problemScreen } from '../shell/notices.js';
import { errorText } from '../words.js';
import { suggestion } from './suggestion.js';

/** @import { LevelResults, Results } from '../types.js' */

const COUNTS = /** @type {const} */ (['won', 'drawn', 'lost', 'assisted']);

/** @param {LevelResults} results */
function levelRow(results) {
  return h(
    'tr',
    { 'data-level': results.level },
    h('th', { scope: 'row' }, t(`level.${results.level}`)),
    COUNTS.map((count) => h('td', { 'data-count': count, 'data-none': results[count] === 0 }, results[count])),
  );
}

/** @type {(results: Results, signal: AbortSignal) => HTMLElement} */
function resultsCard({ levels, suggested }, signal) {
  const played = levels.some((level) => COUNTS.some((count) => level[count] > 0));
  const heads = /** @type {const} */ (['level', ...COUNTS]).map((name) =>
    h('th', { scope: 'col' }, t(`results.${name}`)),
  );
  return h(
    'div',
    { class: 'results card' },
    h('h1', {}, t('results.title')),
    !played && h('p', {}, t('results.empty')),
    suggestion(suggested, signal),
    h('table', {}, h('thead', {}, h('tr', {}, heads)), h('tbody', {}, levels.map(levelRow))),
    h('p', { class: 'note' }, t('results.note')),
    h('a', { class: 'button', href: '#/' }, t('shell.home')),
  );
}

/** @type {import('../routes.js').Screen} */
export function resultsScreen(root, { signal }) {
  backend.results(signal).then(
    (results) => fill(root, resultsCard(results, signal)),
    (error) => signal.aborted || problemScreen(root, errorText(error)),
  );
}
