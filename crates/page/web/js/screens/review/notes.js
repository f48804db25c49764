// An imported record's own words.

import { fill, h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';

/** @import { Notes } from '../../base/types.js' */

/** @param {Notes} notes */
export function tagList({ tags }) {
  if (tags.length === 0) return null;
  const rows = tags.map(([name, value]) =>
    h('div', h('dt', name), h('dd', { dir: 'auto' }, value)),
  );
  const list = h('dl.tags');
  for (const row of rows) list.append(row);
  return h('details.card.panel', { open: true }, h('summary', t('notes.tags')), list);
}

/**
 * The comments on one turn at a time. Those before the first turn go with it.
 * @param {Notes} notes
 */
export function createComments({ comments }) {
  const el = h('div.card.panel.comments', { hidden: true });
  /** @param {number} index */
  function show(index) {
    const texts = comments
      .filter(([turns]) => Math.max(turns - 1, 0) === index)
      .map(([, text]) => text);
    el.hidden = texts.length === 0;
    fill(el, h('b', t('notes.comment')), h('p', { dir: 'auto' }, texts.join('\n')));
  }
  return { el, show };
}
