// Restores a backup. The file is read twice, a part at a time: first all of it is checked, and then
// it is added.
import { ask, Refused } from '../../base/backend.js';
import { LARGEST_IMPORT, LARGEST_PART } from '../../base/catalogue.js';
import { chooseLanguage, language, t } from '../../base/i18n.js';
import { goTo } from '../../base/navigation.js';
import { errorText } from '../../base/words.js';
import { markedEncoding } from '../library/decode.js';
import { finishDeleting } from '../library/deleting.js';
import { applyTheme } from '../shell/header.js';
import { showNote, showOffer } from '../shell/notices.js';
import { withProgressBar } from '../shell/progress-bar.js';
import { addBrowserData } from './browser.js';

/** @import { Restored } from '../../base/types.js' */

/**
 * In characters. A part ends with the line that takes it past this, and a file is read in pieces of
 * this size.
 */
const PART_SIZE = 1 << 20;
const SEEN_OF_A_FILE = 4096;

/**
 * Also if its first line is damaged.
 * @param {Blob} file
 */
export async function isBackup(file) {
  const start = await file.slice(0, SEEN_OF_A_FILE).arrayBuffer();
  return /^\s*\{\s*"(feldzug|sum)":/m.test(new TextDecoder(markedEncoding(start)).decode(start));
}

/**
 * The lines of each part, how many stand above them, and how much of the file has been read.
 * @param {Blob} file
 */
async function* partsOf(file) {
  /** @type {string[]} */
  let lines = [];
  let size = 0;
  let above = 0;
  // The beginning of a line whose end has not been read yet.
  let open = '';
  /** @type {TextDecoder | undefined} */
  let decoder;
  for (let at = 0; at < file.size; at += PART_SIZE) {
    const bytes = await file.slice(at, at + PART_SIZE).arrayBuffer();
    const isLast = at + PART_SIZE >= file.size;
    decoder ??= new TextDecoder(markedEncoding(bytes));
    const text = open + decoder.decode(bytes, { stream: !isLast });
    // A piece may end between the two signs of a line's end.
    const whole = text.split(isLast ? /\r\n?|\n/ : /\r\n|\n|\r(?!$)/);
    open = isLast ? '' : (whole.pop() ?? '');
    if (open.length > LARGEST_IMPORT)
      throw new Refused({
        error: 'bad_backup',
        cause: 'backup_changed',
        line: above + lines.length + 1,
        message: '',
      });
    for (const line of whole) {
      size += line.length;
      if (lines.push(line) < LARGEST_PART && size < PART_SIZE) continue;
      yield { lines, above, share: at / file.size };
      above += lines.length;
      lines = [];
      size = 0;
    }
  }
  yield { lines, above, share: 1 };
}

/**
 * What `play` must be told about the lines above a part.
 * @typedef {{items: number, repeated: Record<string, number>}} Above
 */

/**
 * Checks the whole file.
 * @param {Blob} file
 * @param {(label: string, share: number) => void} report
 */
async function inspect(file, report) {
  /** @type {Above[]} */
  const aboveParts = [];
  /** @type {Map<string, number>} How often the file has had each import so far. */
  const copies = new Map();
  let items = 0;
  let browser = null;
  for await (const { share, ...part } of partsOf(file)) {
    report(t('restore.checking'), share);
    const found = await ask('inspect', { ...part, items }, { patient: true });
    const seen = found.imports.filter((it) => copies.has(it));
    aboveParts.push({
      items,
      repeated: Object.fromEntries(seen.map((it) => [it, copies.get(it) ?? 0])),
    });
    for (const it of found.imports) copies.set(it, (copies.get(it) ?? 0) + 1);
    if (found.items > items) browser = found.browser;
    items = found.items;
  }
  if (!browser) {
    throw new Refused({ error: 'bad_backup', cause: 'backup_cut', message: 'it has no last line' });
  }
  return { aboveParts, browser };
}

/**
 * @type {(
 *   added: Restored,
 *   others: Partial<ReturnType<typeof addBrowserData>>,
 * ) => string | null}
 */
function addedText(added, others) {
  const counted = /** @type {const} */ ([
    'games',
    'continued',
    'reviews',
    'results',
    'facts',
  ]).filter((kind) => added[kind] > 0);
  const named = /** @type {const} */ (['name', 'settings']).filter((kind) => others[kind]);
  const all = [
    ...counted.map((kind) => t(`restored.${kind}`, added)),
    ...named.map((kind) => t(`restored.${kind}`)),
  ];
  return all.length > 0
    ? t('restore.added', { all: new Intl.ListFormat(language()).format(all) })
    : null;
}

/**
 * Says what has come of it, also if the screen has been left meanwhile.
 * @param {Blob} file
 */
export async function restore(file) {
  /** @type {Restored} */
  const added = { games: 0, continued: 0, reviews: 0, results: 0, facts: 0, unreadable: 0 };
  /** @param {(label: string, share: number) => void} report */
  async function work(report) {
    const { aboveParts, browser } = await inspect(file, report);
    await finishDeleting();
    for await (const { share, ...part } of partsOf(file)) {
      report(t('restore.adding'), share);
      const counts = await ask(
        'restore',
        { ...part, items: 0, ...aboveParts.shift() },
        { patient: true },
      );
      for (const kind of /** @type {(keyof Restored)[]} */ (Object.keys(added)))
        added[kind] += counts[kind];
    }
    return addBrowserData(browser);
  }
  try {
    const others = await withProgressBar(work);
    applyTheme();
    chooseLanguage();
    const outcome = addedText(added, others) ?? t('restore.nothing');
    if (added.unreadable > 0) showOffer('restored', `${outcome} ${t('restore.unreadable', added)}`);
    else showNote('restored', outcome);
  } catch (error) {
    added.games += (error instanceof Refused && error.refusal.stored) || 0;
    const cause = error instanceof DOMException ? t('refused.unreadable') : errorText(error);
    const soFar = addedText(added, {});
    showOffer(
      'restored',
      `${cause} ${soFar ? `${soFar} ${t('restore.again')}` : t('restore.unchanged')}`,
    );
  }
  if (location.hash.startsWith('#/games')) goTo(location.hash);
}
