// One game as a record, to download or to copy.

import { backend } from '../backend.js';
import { button, fill, h } from '../dom.js';
import { t } from '../i18n.js';
import { openDialog } from '../shell/dialog.js';
import { showError } from '../shell/notices.js';

/**
 * Over plain HTTP, copying a selection is the only way that browsers allow.
 * The field has lost any carriage return, so the clipboard is given `text` itself.
 * @type {(field: HTMLTextAreaElement, text: string) => boolean}
 */
function copyAll(field, text) {
  const copying = new AbortController();
  /** @param {ClipboardEvent} event */
  const onCopy = (event) => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  field.addEventListener('copy', onCopy, { signal: copying.signal });
  field.focus();
  field.select();
  const copied = document.execCommand('copy');
  copying.abort();
  return copied;
}

/** Says so if the games are not safe where they are. */
export function keepingNote() {
  const el = h('p', { class: 'warning', 'data-keeping': true, hidden: true });
  backend.keeping().then((keeping) => {
    el.hidden = keeping === 'lasting';
    if (keeping !== 'lasting') fill(el, t(`keeping.${keeping}`));
  });
  return el;
}

/** @type {(id: string, text: string) => void} */
function showRecord(id, text) {
  const label = t('export.text');
  const field = h(
    'textarea',
    { class: 'field-input record-text', readonly: true, rows: 12, 'aria-label': label },
    text,
  );
  const outcome = h('p', { class: 'note', role: 'status' }, t('export.note'));
  const onclick = () => {
    const copied = copyAll(field, text);
    if (copied) copy.focus();
    fill(outcome, t(copied ? 'export.copied' : 'export.copyByHand'));
  };
  const copy = button({ 'data-action': 'copy', onclick }, t('export.copy'));
  const link = { class: 'button primary', ...backend.download(id), 'data-action': 'download' };
  const download = h('a', link, t('export.download'));
  const buttons = h('div', { class: 'button-row' }, copy, download);
  openDialog(t('export.title'), h('div', { class: 'export' }, field, buttons, outcome, keepingNote()));
  download.focus();
}

/**
 * @param {() => string} id
 * @param {import('../dom.js').Attributes} attributes
 */
export function exportButton(id, attributes = {}) {
  let loading = false;
  async function onclick() {
    if (loading) return;
    loading = true;
    const game = id();
    await backend.record(game).then((text) => el.isConnected && showRecord(game, text), showError);
    loading = false;
  }
  const el = button({ 'data-action': 'export', onclick, ...attributes }, t('export.open'));
  return el;
}
