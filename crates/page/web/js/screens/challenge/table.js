// A challenge's table: on screen, as lines for a forum, and as a picture.

import { button, fill, h, onceButton, settling } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { isolated, signed } from '../../base/words.js';
import { icon } from '../../parts/art/art.js';
import { challengeTitle } from '../../parts/challenge/words.js';
import { saveLink } from '../../parts/files/save.js';
import { asText, textField } from '../../parts/links/copy.js';
import { linkBox } from '../../parts/links/link-box.js';
import { pasteWholeLinks } from '../../parts/links/pasting.js';
import { askProgress, noteProgress } from '../../parts/progress/progress.js';
import { listPicture } from '../../parts/share/picture.js';
import { openDialog } from '../../parts/shell/dialog.js';
import { actionForm } from '../../parts/shell/form.js';
import { showError } from '../../parts/shell/notices.js';

/** @import { Challenge, Entry, OwnTable, RefusedEntry, Table } from '../../base/types.js' */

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

/** @typedef {(code: string, isRemoved: boolean) => void} SetRemoved */

/** @type {(code: string, name: string | null, setRemoved: SetRemoved) => HTMLElement} */
function removeButton(code, name, setRemoved) {
  const label = t('table.remove', { name: name ?? t('refused.anonymous') });
  const look = {
    class: 'icon-button',
    'data-action': 'remove-entry',
    'aria-label': label,
    title: label,
  };
  return onceButton(() => setRemoved(code, true), look, icon('close'));
}

/** @type {(entry: Entry, setRemoved: SetRemoved) => HTMLElement} */
function row(entry, setRemoved) {
  const notes = [marks(entry, isolated), entry.loose && t('entry.loose')]
    .filter(Boolean)
    .join(', ');
  const name = h('a', { href: `#/g/${entry.code}` }, h('bdi', entry.name));
  return h(
    'tr',
    h('td', entry.rank),
    h('th', { scope: 'row' }, name, h('small', notes)),
    h('td', signed(entry.margin)),
    h('td.removing', removeButton(entry.code, entry.name, setRemoved)),
  );
}

/** @type {(entries: Entry[], setRemoved: SetRemoved) => HTMLElement} */
function standings(entries, setRemoved) {
  const names = /** @type {const} */ (['rank', 'name', 'margin']);
  const heads = names.map((name) => h('th', { scope: 'col' }, t(`table.${name}`)));
  const rows = entries.map((entry) => row(entry, setRemoved));
  return h('table.standings', h('thead', h('tr', heads, h('td'))), h('tbody', rows));
}

/**
 * What has been removed, each with a way back.
 * @type {(removed: Table, isOpen: boolean, setRemoved: SetRemoved) => HTMLElement | false}
 */
function removedList({ entries, refused }, isOpen, setRemoved) {
  /** @type {(code: string, words: string) => HTMLElement} */
  const item = (code, words) =>
    h(
      'li',
      h('span', words),
      onceButton(
        () => setRemoved(code, false),
        { 'data-action': 'bring-back' },
        t('table.bringBack'),
      ),
    );
  const items = [
    ...entries.map(({ code, name, margin }) => item(code, `${isolated(name)} ${signed(margin)}`)),
    ...refused.map((each) => item(each.code, refusalText(each))),
  ];
  const summary = h('summary', t('table.removed', { count: items.length }));
  return (
    items.length > 0 && h('details.removed', { open: isOpen }, summary, h('ul.refused', items))
  );
}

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
  const picture = saveLink(
    'feldzug-table.png',
    { href, 'data-action': 'download' },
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
 * ) => {els: HTMLElement[]; draw: () => Promise<void>}}
 */
export function createTable({ code }, signal) {
  const heading = h('h2', { tabindex: -1 }, t('table.title'));
  const body = h('div.share');
  const card = h(
    'section.card.panel',
    { hidden: true },
    heading,
    body,
    h('p.note', t('table.proves')),
  );
  const outcome = h('div', { role: 'status' });
  const input = h('textarea.field-input', {
    name: 'thread',
    rows: 3,
    placeholder: t('table.paste'),
    'aria-label': t('table.paste'),
  });

  pasteWholeLinks(input);
  let hasRemoved = false;

  /** @type {SetRemoved} */
  function setRemoved(code, isRemoved) {
    hasRemoved = true;
    noteProgress('removeEntry', { code, isRemoved })
      .then(draw)
      .then(() => heading.focus({ preventScroll: true }), showError);
  }

  /** @type {(table: OwnTable, shown: number) => void} */
  function show(table, shown) {
    const { entries, refused, removed } = table;
    card.hidden = [entries, refused, removed.entries, removed.refused].flat().length === 0;
    /** @param {RefusedEntry} each */
    const refusal = (each) =>
      h('li', h('span', refusalText(each)), removeButton(each.code, each.name, setRemoved));
    fill(
      settling(body),
      entries.length > 0 && standings(entries.slice(0, shown), setRemoved),
      h('ul.refused', refused.slice(0, shown).map(refusal)),
      Math.max(entries.length, refused.length) > shown &&
        button({ onclick: () => show(table, shown * 4) }, t('table.more')),
      removedList(removed, hasRemoved, setRemoved),
      entries.length > 0 &&
        button(
          { 'data-action': 'share-table', onclick: () => shareTable(table) },
          t('table.share'),
        ),
    );
  }

  async function draw() {
    const table = await askProgress('table', { code }, { signal });
    show(table, SHOWN);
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
  const adding = h('details.card.thread', h('summary', t('table.thread')), form, outcome);
  return { els: [card, adding], draw };
}
