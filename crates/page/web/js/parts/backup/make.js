// Makes a backup: on request, and where the browser may clear its storage, on an offer on the
// first screen.

import { backend } from '../../base/backend.js';
import { today } from '../../base/days.js';
import { button, fill, h, onceButton, settling } from '../../base/dom.js';
import { language, t } from '../../base/i18n.js';
import { kept } from '../../base/preferences.js';
import { save } from '../files/save.js';
import { collect } from '../library/download.js';
import { keepingNote } from '../library/keeping.js';
import { askProgress } from '../progress/progress.js';
import { showError, showOffer } from '../shell/notices.js';
import { browserData } from './browser.js';

/** Safari clears a site's storage after seven days. */
const OFFER_AFTER_MS = 5 * 86_400_000;

/** When the last backup was `made`, and when an offer was last `declined`. */
const times = kept('feldzug.backup.v1');
let isBusy = false;

async function makeBackup() {
  const { parts, items, ...games } = await collect('backup');
  const end = await askProgress('backupEnd', { items, browser: browserData() });
  const keeping = await backend.keeping();
  save([...parts, end.text], `backup-${today()}.jsonl`);
  if (keeping === 'closed') return showOffer('unreadable', t('backup.closed'));
  const unreadable = games.unreadable + end.unreadable;
  if (unreadable > 0) showOffer('unreadable', t('backup.unreadable', { games: unreadable }));
  times.write({ made: Date.now() });
}

/** @type {(onMade: () => void, look?: string) => HTMLElement} */
export function backupButton(onMade, look = 'button') {
  async function make() {
    if (isBusy) return;
    isBusy = true;
    await makeBackup().then(onMade, showError);
    isBusy = false;
  }
  return onceButton(make, { class: look, 'data-action': 'backup' }, t('backup.make'));
}

function lastText() {
  const made = new Date(Number(times.read().made));
  if (Number.isNaN(made.getTime())) return t('backup.never');
  return t('backup.last', {
    when: made.toLocaleString(language(), { dateStyle: 'medium', timeStyle: 'short' }),
  });
}

/** @param {() => void} chooseFile */
export function backupCard(chooseFile) {
  const last = h('p', { 'data-last-backup': true, role: 'status' }, lastText());
  const buttons = [
    backupButton(() => fill(last, lastText()), 'button primary'),
    button({ 'data-action': 'restore', onclick: chooseFile }, t('backup.restore')),
  ];
  return h(
    'section.backup',
    h('div.library-head', h('div', h('h2', t('backup.title')), last), h('div.button-row', buttons)),
    h('p.note', t('backup.note'), backend.friends && ` ${t('backup.live')}`),
    keepingNote(),
  );
}

/** Fills in, unless there has lately been a backup or a no. */
export function backupOffer() {
  const el = h('div.backup-place');
  const isRecent = (/** @type {unknown} */ time) => Date.now() - Number(time) < OFFER_AFTER_MS;
  function decline() {
    times.write({ declined: Date.now() });
    fill(el);
  }
  /** @param {string} keeping */
  function offer(keeping) {
    if (
      (keeping === 'lasting' && backend.limit !== 'path') ||
      Object.values(times.read()).some(isRecent)
    )
      return;
    const later = button({ 'data-action': 'backup-later', onclick: decline }, t('backup.later'));
    const buttons = h(
      'div.button-row',
      backupButton(() => fill(el)),
      later,
    );
    const lines = [
      keeping !== 'lasting' && t('backup.offer'),
      backend.limit && t(`limit.${backend.limit}`),
      lastText(),
    ];
    fill(
      settling(el),
      h('div.backup-offer.card', h('p.note', lines.filter(Boolean).join(' ')), buttons),
    );
  }
  backend.keeping().then(offer, showError);
  return el;
}
