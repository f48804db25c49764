// A challenge's table: on screen, as lines for a forum, and as a picture.
import { button, fill, h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { isolated, signed } from '../../base/words.js';
import { challengeTitle } from '../../parts/challenge/words.js';
import { asText, textField } from '../../parts/links/copy.js';
import { linkBox } from '../../parts/links/link-box.js';
import { askProgress, noteProgress } from '../../parts/progress/progress.js';
import { listPicture } from '../../parts/share/picture.js';
import { openDialog } from '../../parts/shell/dialog.js';
import { actionForm } from '../../parts/shell/form.js';
import { showError } from '../../parts/shell/notices.js';

/** @import { Challenge, Entry, RefusedEntry, Table } from '../../base/types.js' */

/** So many rows are drawn at a time, and are in the picture. */
const SHOWN = 50;

/** @type {(entry: Entry, quote: (name: string) => string) => string} */
const marks = ({ helped, repeats }, quote) =>
  [helped && t('entry.helped'), repeats && t('entry.repeats', { name: quote(repeats) })]
    .filter(Boolean)
    .join(', ');

/** @param {RefusedEntry} refused */
export const refusalText = ({ name, cause, round }) =>
  t('refused.entry', {
    name: name ? isolated(name) : t('refused.anonymous'),
    cause: t(`refused.${cause}`, { round: round ?? '' }),
  });

/** @param {Entry} entry */
const row = (entry) =>
  h(
    'tr',
    h('td', entry.rank),
    h(
      'th',
      { scope: 'row' },
      h('a', { href: `#/g/${entry.code}` }, h('bdi', entry.name)),
      h('small', marks(entry, isolated)),
    ),
    h('td', signed(entry.margin)),
  );

/** @param {Table} table */
function shareTable({ challenge, entries }) {
  /**
   * In brackets, a rank is no list that Markdown would number anew.
   * @type {(quote: (name: string) => string) => string[]}
   */
  const lines = (quote) =>
    entries.map((entry) =>
      [
        `(${entry.rank})`,
        signed(entry.margin),
        quote(entry.name),
        marks(entry, quote) && `– ${marks(entry, quote)}`,
      ]
        .join(' ')
        .trim(),
    );
  const title = challengeTitle(challenge);
  const more =
    entries.length > SHOWN ? [t('table.others', { entries: entries.length - SHOWN })] : [];
  const href = listPicture(`Feldzug · ${title}`, [...lines(isolated).slice(0, SHOWN), ...more]);
  const picture = h(
    'a.button',
    { href, download: 'feldzug-table.png', 'data-action': 'download' },
    t('share.savePicture'),
  );
  const text = (/** @type {string} */ link) =>
    [`Feldzug · ${title}`, ...lines(asText), link].join('  \n');
  openDialog(
    t('table.share'),
    h(
      'div.narrow',
      linkBox(`/g/${challenge.code}`, (link) => textField(text(link), t('table.title'), picture)),
    ),
  );
}

/**
 * @type {(
 *   challenge: Challenge,
 *   signal: AbortSignal,
 * ) => {el: HTMLElement; draw: () => Promise<void>}}
 */
export function createTable({ code }, signal) {
  const body = h('div.share');
  const outcome = h('div', { role: 'status' });
  const input = h('textarea.field-input', {
    name: 'thread',
    rows: 3,
    placeholder: t('table.paste'),
    'aria-label': t('table.paste'),
  });

  /** @type {(table: Table, shown: number) => void} */
  function show(table, shown) {
    const { entries, refused } = table;
    const heads = /** @type {const} */ (['rank', 'name', 'margin']).map((name) =>
      h('th', { scope: 'col' }, t(`table.${name}`)),
    );
    fill(
      body,
      entries.length > 0 &&
        h(
          'table.standings',
          h('thead', h('tr', heads)),
          h('tbody', entries.slice(0, shown).map(row)),
        ),
      h(
        'ul.refused',
        refused.slice(0, shown).map((each) => h('li', refusalText(each))),
      ),
      Math.max(entries.length, refused.length) > shown &&
        button({ onclick: () => show(table, shown * 4) }, t('table.more')),
      entries.length > 0 &&
        button(
          { 'data-action': 'share-table', onclick: () => shareTable(table) },
          t('table.share'),
        ),
    );
  }

  async function draw() {
    const table = await askProgress('table', { code }, { signal });
    if (table) show(table, SHOWN);
  }

  async function submit() {
    const found = await noteProgress('addEntries', { text: input.value });
    if (!found) return;
    const { tables, unusable } = found;
    const count = tables.find(({ challenge }) => challenge.code === code)?.codes.length ?? 0;
    const others = tables.filter(({ challenge }) => challenge.code !== code);
    fill(
      outcome,
      h('p', t('table.found', { links: count })),
      others.map(({ challenge }) =>
        h(
          'p',
          h(
            'a',
            { href: `#/g/${challenge.code}` },
            t('table.other', { title: challengeTitle(challenge) }),
          ),
        ),
      ),
      unusable.map(({ line, newer }) =>
        h('p.warning', t(newer ? 'table.newer' : 'table.broken', { line })),
      ),
    );
    if (unusable.length === 0 && tables.length > 0) input.value = '';
    await draw();
  }

  draw().catch((error) => signal.aborted || showError(error));
  const form = actionForm({ label: t('table.add'), action: 'add-entries', submit }, input);
  form.querySelector('button')?.classList.remove('main', 'primary');
  return {
    el: h(
      'section.card.panel',
      h('h2', t('table.title')),
      body,
      form,
      outcome,
      h('p.note', t('table.proves')),
    ),
    draw,
  };
}
