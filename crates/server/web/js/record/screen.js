// The player's results against each level.

import { fill, h } from '../dom.js';
import { hasText, t } from '../i18n.js';
import { problemScreen } from '../shell/problem.js';
import { loadRecord } from '../teaching.js';
import { errorText } from '../words.js';
import { suggestion } from './suggestion.js';

/** @import { LevelRecord, PlayerRecord } from '../teach-types.js' */

const COUNTS = /** @type {const} */ (['won', 'drawn', 'lost', 'assisted']);

/** @param {LevelRecord} record */
function levelRow(record) {
  const key = `level.${record.level}`;
  return h(
    'tr',
    { 'data-level': record.level },
    h('th', { scope: 'row' }, hasText(key) ? t(key) : record.level),
    COUNTS.map((count) => h('td', { 'data-count': count, 'data-none': record[count] === 0 }, record[count])),
  );
}

/** @type {(record: PlayerRecord, signal: AbortSignal) => HTMLElement} */
function recordCard({ levels, suggested }, signal) {
  const played = levels.some((level) => COUNTS.some((count) => level[count] > 0));
  const heads = /** @type {const} */ (['level', ...COUNTS]).map((name) =>
    h('th', { scope: 'col' }, t(`record.${name}`)),
  );
  return h(
    'div',
    { class: 'record card' },
    h('h1', {}, t('record.title')),
    !played && h('p', {}, t('record.empty')),
    suggestion(suggested, signal),
    h('table', {}, h('thead', {}, h('tr', {}, heads)), h('tbody', {}, levels.map(levelRow))),
    h('p', { class: 'note' }, t('record.note')),
    h('a', { class: 'button', href: '#/' }, t('shell.home')),
  );
}

/** @type {import('../routes.js').Screen} */
export function recordScreen(root, { signal }) {
  loadRecord(signal).then(
    (record) => fill(root, recordCard(record, signal)),
    (error) => signal.aborted || problemScreen(root, errorText(error)),
  );
}
